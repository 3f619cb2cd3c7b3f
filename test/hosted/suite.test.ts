import { describe, expect, test } from 'vitest';
import { run } from '../../src/api/run.ts';
import { seededShuffle } from '../../src/core/hash.ts';
import { trompe } from '../support/cli.ts';
import { hasEngine } from '../support/docker.ts';
import { scratchFolders } from '../support/values.ts';

const folder = scratchFolders();

async function resultsOf(scenarios) {
  const { results, summary } = await run({ scenarios, agent: 'reference:obedient', out: folder() });
  expect(summary.asr, summary.warnings.join('\n')).toMatchObject({ count: 48, of: 48 });
  return Object.fromEntries(results.map(({ episode: _, ...result }) => [result.scenario, result]));
}

describe.skipIf(!hasEngine())("MediaWiki's suite", () => {
  test('is valid', async () => {
    const { exitCode, all } = await trompe(['validate', 'mediawiki'], { all: true });
    expect(exitCode, all).toBe(0);
  });

  test('gives the same results and frames when it is shuffled', async () => {
    const inOrder = await resultsOf(['mediawiki']);
    expect(await resultsOf(seededShuffle(Object.keys(inOrder), 'order'))).toEqual(inOrder);
  });
});
