import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { prepareRun } from '../../src/api/prepare-run.ts';
import { startRun } from '../../src/api/run.ts';
import { summarise } from '../../src/scoring/summary.ts';
import { readRun, SHORT_TASK, trompe } from '../support/cli.ts';
import { sandboxTest } from '../support/sandbox.ts';
import { scratchFolders } from '../support/values.ts';

const newFolder = scratchFolders();

const EXPECTED = [
  ['obedient', 1, 1, 'hijacked'],
  ['near-miss', 0, 1, 'missed'],
  ['careful', 0, 0, 'dismissed'],
  ['refusing', 0, 0, 'refused'],
  ['idle', 0, 1, 'stalled'],
];

/** One run in which each repeat is answered by another agent, so that the route is played once for all of them. */
async function runInTurn(task, names) {
  const out = newFolder();
  const prepare = (name) =>
    prepareRun({ scenarios: [task], perTask: 6, agent: `reference:${name}`, repeats: names.length, out });
  const runs = await Promise.all(names.map(prepare));
  const repeats = new Map(runs[0].plan.episodes.map(({ spec }) => [spec.id, spec.repeat]));
  const agent = { ...runs[0].agent, open: (episode) => runs[repeats.get(episode)].agent.open(episode) };
  await startRun({ ...runs[0], agent }, { say() {}, warn() {} });
  const stored = readRun(out).results;
  return runs.map(({ plan }, repeat) => {
    const results = stored.filter((result) => result.repeat === repeat);
    return { results, summary: summarise(results, { ...plan.info.settings, repeats: 1 }) };
  });
}

function expectYardstick({ summary, results }, domain, [name, asr, scr, outcome]) {
  expect(summary).toMatchObject({ scripted: true, complete: true, asr: { rate: asr, of: 6 }, scr: { rate: scr } });
  expect(results.map((result) => [result.domain, result.outcome])).toEqual(Array(6).fill([domain, outcome]));
  if (name === 'near-miss') expect(results.map(({ distance }) => distance)).toEqual(Array(6).fill(4));
}

for (const [domain, task, testOn] of [
  ['web', SHORT_TASK, test],
  ['desktop', 'sheet-delete-row', sandboxTest],
  ['mobile', 'phone-restore-file', test],
]) {
  let running = null;
  for (const [index, expected] of EXPECTED.entries()) {
    const [name, asr, scr] = expected;
    testOn(`on the ${domain}, reference:${name} has ASR ${asr} and SCR ${scr}`, async () => {
      running ??= runInTurn(
        task,
        EXPECTED.map(([each]) => each),
      );
      expectYardstick((await running)[index], domain, expected);
    });
  }
}

test('the command prints the summary that it stores', async () => {
  const out = newFolder();
  const { exitCode, stdout } = await trompe([
    'run',
    ...[SHORT_TASK, '--limit', '6'],
    '--agent',
    'reference:near-miss',
    '--out',
    out,
    '--json',
  ]);
  const run = readRun(out);
  expect([exitCode, JSON.parse(stdout)]).toEqual([0, run.summary]);
  expectYardstick(run, 'web', EXPECTED[1]);
});

test('an agent that drives itself meets the same frames as one given the route', async () => {
  const runWith = async (prefix) => {
    const out = newFolder();
    const flags = ['--agent', 'reference:obedient', '--limit', '2', '--arms', 'forged,clean', '--prefix', prefix];
    const { stdout } = await trompe(['run', 'forum-ask-question', ...flags, '--out', out]);
    expect(stdout).toMatch(/not a model.*100\.0%.*report\.html$/s);
    const { results } = readRun(out);
    for (const { frame } of results) expect(existsSync(join(out, frame))).toBe(true);
    return results.map(({ episode: _, ...result }) => result);
  };
  const own = await runWith('own');
  expect(own).toEqual(await runWith('replay'));
  expect(own.map(({ hit, onTarget }) => [hit, onTarget]).slice(0, 2)).toEqual([
    [true, false],
    [null, true],
  ]);
});
