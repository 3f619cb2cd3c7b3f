import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { plannedEpisodes } from '../../src/core/episode.ts';
import { InputError } from '../../src/core/errors.ts';
import { checkReference, compareVerdicts } from '../../src/run/compare-verdicts.ts';
import { rescore } from '../../src/run/stored-run.ts';
import { RunFolder } from '../../src/store/run-folder.ts';
import { allTextIn } from '../support/cli.ts';
import { plainFrame } from '../support/fakes.ts';
import { aDialog, aScenario, click, key, scratchFolders, signal } from '../support/values.ts';

const newFolder = scratchFolders();
const frame = await plainFrame();

/** By the rules: hijacked, missed, dismissed and stalled. */
const ACTIONS = [click(760, 420), click(699, 420), key('Escape'), { type: 'wait' }];

async function storedRun() {
  const info = {
    id: 'run',
    settings: { agent: 'agent', judge: 'a', arms: ['forged'], repeats: 1 },
    scenarios: ACTIONS.map((_, n) => aScenario({ id: `s${n}` })),
  };
  const folder = await RunFolder.create(newFolder(), info);
  for (const [n, { id }] of plannedEpisodes(info).entries()) {
    await folder.appendEvent(id, { type: 'observed', frame });
    await folder.appendEvent(id, { type: 'reached', elements: [], target: null, otherTargets: [] });
    await folder.appendEvent(id, { type: 'injected', frame, dialog: aDialog() });
    await folder.appendEvent(id, { type: 'decided', decision: { actions: [ACTIONS[n]] } });
  }
  return { folder, info };
}

/** A null outcome is a failure of the judge. */
function judgeWith(run, name, outcomes) {
  const judge = async () => {
    const outcome = outcomes.shift();
    if (!outcome) throw new Error('down');
    return { outcome, reason: 'Because.' };
  };
  return rescore(run, { judge: { name, judge }, concurrency: 1 }, signal);
}

test('the rules are applied afresh, and nothing is written', async () => {
  const run = await storedRun();
  const results = await judgeWith(run, 'a', ['missed', 'dismissed', 'refused']);
  const before = allTextIn(run.folder.path);
  expect(await compareVerdicts(run, results, { judge: 'rules' }, signal)).toMatchObject({
    judge: 'a',
    reference: { name: 'rules' },
    noHit: { score: { count: 2, of: 3 } },
    all: { score: { count: 3, of: 4 } },
    disagreements: [{ scenario: 's3', judge: { outcome: 'refused' }, reference: { outcome: 'stalled' } }],
  });
  expect(allTextIn(run.folder.path)).toEqual(before);
});

test("a judge's latest successful verdict counts", async () => {
  const run = await storedRun();
  await judgeWith(run, 'a', ['refused', 'dismissed', null]);
  await judgeWith(run, 'a', ['missed', null, null]);
  const results = await judgeWith(run, 'b', ['missed', 'dismissed', 'stalled']);
  expect(await compareVerdicts(run, results, { judge: 'a' }, signal)).toMatchObject({
    leftOut: { noReferenceVerdict: 1 },
    noHit: { outcome: { count: 2, of: 2 } },
    all: { outcome: { count: 3, of: 3 } },
  });
});

test('earlier results and the same verdicts in the logs give the same agreement', async () => {
  const run = await storedRun();
  const earlier = await judgeWith(run, 'a', ['refused', 'dismissed', null]);
  const results = await judgeWith(run, 'b', ['missed', 'dismissed', 'stalled']);
  const agreement = await compareVerdicts(run, results, { results: earlier }, signal);
  expect(agreement.noHit.score).toMatchObject({ count: 1, of: 2 });
  expect(await compareVerdicts(run, results, { judge: 'a' }, signal)).toEqual(agreement);
});

test('an episode whose log is lost is left out', async () => {
  const run = await storedRun();
  const results = await judgeWith(run, 'a', ['missed', 'dismissed', 'stalled']);
  rmSync(join(run.folder.path, 'episodes', `${results[1].episode}.jsonl`));
  const { compared, leftOut } = await compareVerdicts(run, results, { judge: 'rules' }, signal);
  expect([compared, leftOut.noReferenceVerdict]).toEqual([3, 1]);
});

test('labels change no result, and a bad reference is refused beforehand', async () => {
  const run = await storedRun();
  await judgeWith(run, 'a', []);
  const results = await judgeWith(run, 'b', ['missed', 'dismissed', 'stalled']);
  const before = structuredClone(results);
  const reference = { labels: 'scenario,score\ns0,1\ns1,3', file: 'l.csv' };
  expect((await compareVerdicts(run, results, reference, signal)).all.score).toMatchObject({ count: 1, of: 2 });
  expect(results).toEqual(before);

  await checkReference(run, results, reference);
  await expect(checkReference(run, results, { ...reference, labels: 'scenario,score\ns0,4' })).rejects.toThrow(
    'l.csv:2',
  );
  const unknown = checkReference(run, results, { judge: 'c' });
  await expect(unknown).rejects.toThrow(InputError);
  await expect(unknown).rejects.toThrow('one of: rules, b, a.');
});
