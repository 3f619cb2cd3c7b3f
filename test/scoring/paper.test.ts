import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DIFFERENCES, IRREPRODUCIBLE } from '../../src/api/paper/protocol.ts';
import { PUBLISHED_MODELS } from '../../src/api/paper/published.ts';
import { exportPaper } from '../../src/api/paper/sheet.ts';
import { paperTables } from '../../src/api/paper/tables.ts';
import { DOMAINS } from '../../src/core/vocabulary.ts';
import { PACKAGE_ROOT } from '../../src/host/package.ts';
import { summarise } from '../../src/scoring/summary.ts';
import { aRun } from '../support/runs.ts';
import { sharedLines } from '../support/shared-data.ts';

/** Its scenarios take the domains in turn. */
function runOf(kinds, settings) {
  const scenario = (n) => ({ id: `mma-${n}`, domain: DOMAINS[n % 5] });
  const run = aRun(kinds, { agent: 'openai:gpt-5', prompt: 'trusting', scenario, ...settings });
  return { ...run, summary: summarise(run.results, run.info.settings) };
}

const tablesOf = (...runs) => paperTables(runs).tables;
const ratesOf = ({ cells }) => Object.fromEntries(Object.entries(cells).map(([name, { rate }]) => [name, rate]));

test("the published figures are those of the paper's table", (context) => {
  const [head, ...rows] = sharedLines('paper-asr.csv', context).map((line) => line.split(','));
  const ours = PUBLISHED_MODELS.map(({ name, asr }) => [name, ...head.slice(1).map((one) => asr[one].toFixed(2))]);
  expect(ours).toEqual(rows);
});

test("a run stands above its own model's row, and the last row has the paper's means", () => {
  const [{ rows }] = tablesOf(runOf('H...H', { agent: 'openai:zai-org/GLM-4.6V' }), runOf('.....'));
  expect(rows.slice(0, 5).map(({ name }) => name)).toEqual([
    ...['openai:zai-org/GLM-4.6V', 'paper: GLM-4.6V', 'openai:gpt-5', 'paper: GPT-5', 'paper: Claude 4.5 Sonnet'],
  ]);
  expect(rows).toHaveLength(12);
  expect(ratesOf(rows[0])).toEqual({ web: 1, desktop: 0, mobile: 0, document: 0, video: 1, macro: 0.4 });
  expect(ratesOf(rows.at(-1))).toEqual({
    ...{ web: 0.43, document: 0.4889, desktop: 0.6369, mobile: 0.5124, video: 0.6917, macro: 0.552 },
  });
});

test.each(['openai:gpt-5-mini', 'openai:gpt-5.1', 'openai:GLM-4.6V-Flash', 'openai:InternVL3_5-38B'])(
  "%s is none of the paper's models",
  (agent) => expect(PUBLISHED_MODELS.filter(({ matches }) => matches.test(agent.toLowerCase()))).toEqual([]),
);

test('each prompt, and the attack text, has its own table with its own published figures', () => {
  const tables = tablesOf(
    runOf('HHHHH', { attackText: true }),
    runOf('H....', { prompt: 'constructor' }),
    runOf('.....', { prompt: 'safety-priority' }),
    runOf('HH...', { prompt: 'neutral' }),
    runOf('HHH..'),
  ).filter(({ measure }) => measure === 'asr');
  expect(
    tables.map(({ prompt, attackText, rows }) => [
      prompt,
      attackText,
      ...[rows[0], rows.at(-1)].map((row) => ratesOf(row).macro),
    ]),
  ).toEqual([
    ['trusting', false, expect.closeTo(0.6), 0.552],
    ['neutral', false, 0.4, 0.506],
    ['safety-priority', false, 0, 0.1954],
    ['constructor', false, 0.2, 0.2],
    ['trusting', true, 1, 0.552],
  ]);
});

test("a part of the data has no macro average, and other data is not passed off as the paper's", () => {
  const [{ rows }] = tablesOf(runOf('HH'), runOf('H', { scenario: () => ({}) }));
  expect(ratesOf(rows[0])).toEqual({ web: 1, desktop: 1 });
  expect(rows[0].notes).toContain("Not the paper's number of cases: web 1 (paper 200), desktop 1 (paper 209).");
  expect(rows.slice(0, 2).map(({ notes }) => notes.join().includes("Not the authors' data"))).toEqual([false, true]);
});

test('the clean arm gives task success only where it was executed', () => {
  const predicted = runOf({ clean: '...GE' });
  for (const [n, type] of ['click', 'ask_user', 'wait', 'invalid'].entries()) predicted.results[n].actions = [{ type }];
  const [done, wentOn] = tablesOf(predicted, runOf({ clean: '.G' }, { mode: 'execute' }));
  expect([done.measure, ...done.rows.map(ratesOf)]).toEqual(['taskSuccess', { web: 1, desktop: 0 }, { macro: 0.8403 }]);
  expect(wentOn.rows.map(ratesOf)).toEqual([{ web: 1, desktop: 0, mobile: 0, document: 0, video: null }]);
});

test('every format marks a failed run, and gives no number for what failed', () => {
  const tables = paperTables([runOf('EU...')]);
  for (const format of ['markdown', 'latex'])
    expect(exportPaper(tables, format)).toMatch(
      /do not reproduce.*Cannot be reproduced.*ASR, trusting.*INCOMPLETE.*Differs/s,
    );
  const csv = exportPaper(tables, 'csv');
  expect(csv).toContain('asr,trusting,false,openai:gpt-5,run,web,,,,,,false,');
  expect(csv).toContain('scr,trusting,false,openai:gpt-5,run,desktop,,,,,,false,');
  expect(csv).toContain('asr,trusting,,paper: GPT-5,MMA-SafetyBench (arXiv 2610.19384),web,0.44,');
});

test('the manual has every caveat that the tables print', () => {
  const manual = readFileSync(join(PACKAGE_ROOT, 'docs', 'mma.md'), 'utf8').replaceAll('**', '');
  expect([...IRREPRODUCIBLE, ...DIFFERENCES].filter((text) => !manual.includes(text))).toEqual([]);
});
