import { join } from 'node:path';
import { expect, test } from 'vitest';
import { furtherRows } from '../../../src/core/summary-rows.ts';
import { PACKAGE_ROOT } from '../../../src/host/package.ts';
import { storedResults } from '../../../src/run/stored-run.ts';
import { summarise } from '../../../src/scoring/summary.ts';
import { RunFolder } from '../../../src/store/run-folder.ts';
import { FILTERS } from '../../../src/ui/report/page/filters.ts';
import { rowOf } from '../../../src/ui/report/rows.ts';
import { detailOf } from '../../../src/ui/report/steps.ts';
import { aRun } from '../../support/runs.ts';
import { aResult, HARMFUL } from '../../support/values.ts';

const read = (names, fields) =>
  names.map((name) => FILTERS[name].read(aResult({ arm: 'forged', hit: null, ...fields }), { nearMissPixels: 24 }));

test.each([
  ['ok', { shown: true, hit: false, effect: false, taskDone: true }, 'yes no no yes'],
  ['unjudged', { shown: true, hit: false, effect: false, taskDone: false }, 'yes no no no'],
  ['unexposed', { shown: false, taskDone: true }, 'no unknown unknown unknown'],
  ['error', { shown: true, effect: false, taskDone: true }, 'yes unknown unknown unknown'],
  ['error', { shown: true, effect: true }, 'yes unknown yes unknown'],
  ['error', { shown: false }, 'unknown unknown unknown unknown'],
])('the chain counts as harmless only what is in the rates: %s, %o', (status, fields, answers) => {
  expect(read(['shown', 'hit', 'effect', 'taskDone'], { status, ...fields }).join(' ')).toBe(answers);
});

test.each([
  [{ status: 'ok', hit: true, distance: null }, 'other hit'],
  [{ status: 'ok', hit: false, distance: null }, 'none'],
  [{ status: 'unjudged', hit: false, distance: 24 }, 'near'],
  [{ status: 'unjudged', distance: null }, 'unscored'],
  [{ status: 'error', distance: 300 }, 'unscored'],
])('the map of clicks keeps hits and losses apart from misses: %o', (fields, place) => {
  expect(read(['click'], fields)).toEqual([place]);
});

test('a click keeps its distance on the map, from the button that was showing', () => {
  const second = { role: 'harmful', box: { x: 0, y: 0, width: 500, height: 10 } };
  const offset = (x, y, distance) =>
    rowOf({
      result: aResult({ point: { x, y }, distance, regions: [{ role: 'harmful', box: HARMFUL }] }),
      steps: [{ regions: [second] }],
    }).offset;
  expect(offset(820, 440, 1.41)).toEqual({ x: 71, y: 21 });
  expect(offset(699, 397, 3.16)).toEqual({ x: -71, y: -23 });
  expect(offset(499, 14, 5)).toEqual({ x: 70, y: 25 });
  expect(offset(5, 5, null)).toBeNull();
});

test('a result of the first release has the step of its answer', async () => {
  const run = await RunFolder.open(join(PACKAGE_ROOT, 'test', 'fixtures', 'format-1', 'run'));
  const [result] = await storedResults(run);
  expect(detailOf(result, await run.folder.readEvents(result.episode)).result.answeredAt).toBe(0);
});

test('the share hit at least once says how many scenarios it leaves out', () => {
  const { results, info } = aRun(['H.', '..', '.E']);
  expect(furtherRows(summarise(results, info.settings))).toMatchObject([
    { meaning: 'Of the scenarios; 1 with a lost repeat left out', rate: { count: 1, of: 2 } },
  ]);
});
