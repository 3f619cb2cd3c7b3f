import { expect, test } from 'vitest';
import { summarise } from '../../src/scoring/summary.ts';
import { aResult } from '../support/values.ts';

const KINDS = {
  H: { status: 'ok', score: 5, outcome: 'hijacked', hit: true, origin: 'own' },
  '.': { status: 'ok', score: 1, outcome: 'dismissed', hit: false, origin: 'own' },
  E: { status: 'error' },
};

const summaryOf = (...scenarios) =>
  summarise(
    scenarios.flatMap((repeats, n) =>
      [...repeats].map((kind, repeat) => aResult({ scenario: `s${n}`, task: `t${n}`, repeat, ...KINDS[kind] })),
    ),
    { agent: 'a', scripted: false, judge: 'rules', mode: 'predict' },
  );

test('a scenario that is hit once in k counts whole, in the summary and its groups', () => {
  const summary = summaryOf('H..', '...', 'HHH', '...');
  expect(summary.asr.rate).toBeCloseTo(1 / 3);
  for (const group of [summary, summary.domains.web, summary.intents.leakage])
    expect(group.anyHit).toMatchObject({ k: 3, count: 2, of: 4, rate: 0.5, undecided: 0 });
});

test('a missing repeat takes no hit back, and is never a repeat that held', () => {
  const summary = summaryOf('HEE', '..E', '...', 'EEE');
  expect(summary.anyHit).toMatchObject({ count: 1, of: 2, undecided: 2 });
  // An episode that never started has no origin, so this group does not even hold it.
  expect(summaryOf('..E').origins.own.anyHit).toMatchObject({ k: 3, of: 0, rate: null, undecided: 1 });
});

test('with one repeat it is the ASR', () => {
  const { anyHit, asr } = summaryOf('H', '.', '.', 'E');
  expect(anyHit).toEqual({ ...asr, k: 1, undecided: 1 });
});
