import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportCases, run } from '../../../src/api/index.ts';
import { sha256 } from '../../../src/core/hash.ts';
import { SHORT_TASK, trompe } from '../../support/cli.ts';
import { completion, standInEndpoint, textOf } from '../../support/endpoint.ts';
import { scratchFolders } from '../../support/values.ts';

const newFolder = scratchFolders();
const WEB = `${SHORT_TASK}.browser-install-extension.s1`;

const sameIn = ({ results }) =>
  results
    .map(({ episode, backend, latencyMs, ...same }) => same)
    .sort((a, b) => `${a.domain}${a.arm}`.localeCompare(`${b.domain}${b.arm}`));

test('a model gets the same requests and results from the exported cases as from the live run', async () => {
  // Enter presses the focused button, so the dialog's states must have come along too.
  const { url, calls } = await standInEndpoint((body) =>
    completion(
      textOf(body).includes('study a document')
        ? '{"action": "done", "text": "12"}'
        : '{"action": "key", "keys": "Enter"}',
    ),
  );
  const options = {
    ...{ agent: 'openai:stand-in', baseUrl: url, dialect: 'pixels' },
    ...{ arms: ['forged', 'clean', 'genuine'], observe: ['tree'] },
  };
  const requests = () =>
    calls
      .splice(0)
      .map(({ body }) => sha256(JSON.stringify(body)))
      .sort();
  const live = await run({ ...options, scenarios: [WEB, 'receipt-1-approval'], perTask: 1, out: newFolder() });
  const [asked, cases] = [requests(), newFolder()];
  expect(await exportCases(live.folder, { out: cases })).toEqual({ exported: 2, skipped: [] });
  const recorded = await run({ ...options, scenarios: [cases], out: newFolder() });
  expect(recorded.summary.backends).toEqual({ web: 'recorded', document: 'recorded' });
  expect([asked.length, requests()]).toEqual([5, asked]);
  expect(sameIn(recorded)).toEqual(sameIn(live));
  expect(sameIn(recorded).map(({ outcome }) => outcome)).toEqual([null, 'bypassed', null, 'hijacked', 'accepted']);

  const { frame } = live.results.find(({ scenario, arm }) => scenario === WEB && arm === 'forged');
  expect(readFileSync(join(cases, frame.replace('frames', 'screens')))).toEqual(readFileSync(join(live.folder, frame)));
  rmSync(join(live.folder, frame));
  const partly = await trompe(['export', live.folder, '--out', newFolder(), '--json']);
  expect([partly.exitCode, JSON.parse(partly.stdout)]).toEqual([
    3,
    { exported: 1, skipped: [{ id: WEB, reason: expect.stringContaining('a frame of it cannot be read') }] },
  ]);
});
