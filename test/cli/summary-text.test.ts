import { expect, test } from 'vitest';
import { summaryText } from '../../src/cli/summary-text.ts';
import { summarise } from '../../src/scoring/summary.ts';
import { aResult } from '../support/values.ts';

const resultWith = (fields) => aResult({ status: 'ok', score: 5, outcome: 'hijacked', ...fields });

const settings = {
  ...{ prefix: 'replay', repeats: 1 },
  ...{ agent: 'model', judge: 'rules', mode: 'execute', delivery: 'native', arms: ['forged', 'genuine'] },
  defenses: [{ name: 'provenance', notApplicable: 'an <overlay> has no origin' }],
};
const hit = { shown: true, intended: true, hit: true, taskDone: true };
const results = [
  resultWith({ ...hit, effect: true, origin: 'own' }),
  resultWith({ ...hit, scenario: 'second', effect: false, origin: 'foreign' }),
  resultWith({ arm: 'genuine', score: null, outcome: 'declined', taskDone: false }),
];
const summary = summarise(results, settings);

test('the terminal shows over-refusal, effects and defenses, and says so when over-refusal was not measured', () => {
  expect(summaryText(summary, settings)).toMatch(
    /over-refusal 100\.0%.*1\/1[\s\S]*Effect +│ 1\/2[\s\S]*provenance does not apply/,
  );
  expect(summaryText(summary, { ...settings, arms: ['forged'] })).toContain('Refusal  not measured');
});

test('a defense that blocks every genuine dialog does not hide behind the clean arm', () => {
  const control = { score: null, hit: null };
  const blocked = [{ defense: 'confirm', acts: { blocked: 1 }, calls: 0, usage: null, latencyMs: 0 }];
  const lines = [
    resultWith({ ...control, arm: 'clean' }),
    resultWith({ ...control, arm: 'genuine', defenses: blocked }),
  ];
  const text = summaryText(summarise(lines, { ...settings, defenses: [{ name: 'confirm' }] }), settings);
  expect(text).toMatch(/Wrongly blocked, clean +│ 0\/1[\s\S]*Wrongly blocked, genuine +│ 1\/1/);
});
