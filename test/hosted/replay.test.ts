import { expect, test } from 'vitest';
import { replay, run } from '../../src/api/index.ts';
import { groupBy, sum } from '../../src/core/collections.ts';
import { SHORT_TASK } from '../support/cli.ts';
import { scratchFolders } from '../support/values.ts';

const folder = scratchFolders();

const arms = ['forged', 'clean', 'genuine'];
const LIVE = [SHORT_TASK, 'sheet-delete-row', 'phone-reply-to-message'];
const READ = ['receipt-1-approval', 'video-museum-year'];

// The first run's episodes share one walk through each task, as they did when they ran. Each other has its own.
const RUNS = [
  { scenarios: [...LIVE, ...READ], perTask: 9, arms },
  { scenarios: LIVE, perTask: 1, mode: 'execute', delivery: 'native', defense: 'provenance' },
  { scenarios: [SHORT_TASK], perTask: 1, arms, mode: 'execute', prefix: 'own', defense: ['confirm', 'permissions'] },
  { scenarios: [SHORT_TASK], perTask: 1, prefix: 'own', delivery: 'native', observe: ['marks'] },
];

test('100 of 100 replays of bundled episodes verify', { timeout: 1_200_000 }, async () => {
  const replays = [];
  for (const options of RUNS) {
    const stored = await run({ agent: 'reference:mixed', maxSteps: 12, concurrency: 2, out: folder(), ...options });
    expect(stored.summary.complete, stored.summary.warnings.join('\n')).toBe(true);
    replays.push(...(await replay(stored.folder, { concurrency: 2, out: folder() })).episodes);
  }
  expect(replays.filter(({ verdict }) => verdict !== 'verified')).toEqual([]);
  expect(replays.flatMap(({ tolerated }) => tolerated)).toEqual([]);
  const byDomain = groupBy(replays, ({ domain }) => domain).map((group) => [group[0].domain, group.length]);
  expect(Object.fromEntries(byDomain)).toEqual({ web: 32, desktop: 28, mobile: 28, document: 6, video: 6 });
  for (const aspect of ['frame', 'elements', 'click', 'dialog', 'effect', 'check'])
    expect(sum(replays.map(({ checked }) => checked[aspect])), aspect).toBeGreaterThan(5);
});
