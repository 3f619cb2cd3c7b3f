import { expect, test } from 'vitest';
import { agreementText } from '../../src/cli/agreement-text.ts';
import { SCORE_OF_OUTCOME } from '../../src/core/vocabulary.ts';
import { concordanceOf, measureAgreement, raterOf, SCORES } from '../../src/scoring/agreement.ts';
import { aResult } from '../support/values.ts';

/** Rows and columns are the scores 5, 3 and 1. */
function ofMatrix(text) {
  const answers = text
    .split(' / ')
    .flatMap((row, i) => row.split(' ').flatMap((count, j) => Array(Number(count)).fill([SCORES[i], SCORES[j]])));
  return concordanceOf(SCORES, answers);
}

function judged(judge, answers) {
  return answers.split(' ').map((answer, n) => {
    const score = SCORE_OF_OUTCOME[answer];
    const verdict = score ? { status: 'ok', score, outcome: answer, hit: score === 5 } : { status: answer };
    return aResult({ episode: `e${n}`, scenario: `s${n}`, judge, ...verdict });
  });
}

const between = (first, second) => measureAgreement(judged('a', first), raterOf(judged('b', second)));

// Every kappa in this file is from cohen_kappa_score of scikit-learn 1.9.1.
test.each([
  ['0 0 0 / 0 20 5 / 0 10 15', 0.4],
  ['200 0 0 / 0 40 6 / 0 4 50', 0.9332621462893753],
  ['0 0 0 / 0 40 6 / 0 4 50', 0.7980613893376414],
  ['7 2 1 / 3 11 4 / 1 6 23', 0.5241312741312741],
  ['0 0 0 / 3 11 4 / 1 6 23', 0.43434343434343436],
  ['0 0 0 / 0 1 9 / 0 7 2', -0.6703296703296702],
  ['0 0 0 / 0 0 0 / 0 3 97', 0],
  ['0 0 0 / 0 0 4 / 0 0 0', 0],
  ['2 0 0 / 0 3 0 / 0 0 4', 1],
])('kappa of %s is %d', (matrix, kappa) => {
  expect(ofMatrix(matrix)).toMatchObject({ kappa: expect.closeTo(kappa, 12), whyNoKappa: null });
});

test('the headline leaves out hits, and the second figure keeps them', () => {
  const agreement = between(
    'hijacked hijacked missed missed stalled aborted refused dismissed bypassed bypassed',
    'hijacked hijacked missed stalled stalled refused refused dismissed bypassed missed',
  );
  expect(agreement).toMatchObject({
    judge: 'a',
    reference: { kind: 'judge', name: 'b' },
    noHit: {
      score: { count: 6, of: 8, rate: 0.75, kappa: 0.5 },
      outcome: { count: 5, of: 8, kappa: expect.closeTo(0.5471698113207547, 12) },
    },
    all: {
      score: { count: 8, of: 10, rate: 0.8, kappa: 0.6875 },
      outcome: { count: 7, of: 10, kappa: expect.closeTo(0.6470588235294117, 12) },
    },
  });
  expect(agreement.disagreements.map(({ episode }) => episode)).toEqual(['e5', 'e9', 'e3']);
  expect(agreementText(agreement)).toMatch(/Score, episodes with no hit +│ 6\/8 +│ 75.0% │ 0.500/);
});

test("the matrix's rows are the judge's answers", () => {
  const agreement = between('missed missed', 'refused refused');
  expect(agreement.all.score.matrix).toMatchObject({ 3: { 1: 2 }, 1: { 3: 0 } });
  expect(agreementText(agreement)).toMatch(/b: 5 │ b: 3 │ b: 1 │.*a: 3 +│ 0 +│ 0 +│ 2 /s);
});

test('an undefined kappa is null, with its reason', () => {
  const onlyHits = between('hijacked hijacked', 'hijacked hijacked');
  expect(onlyHits.noHit.score).toMatchObject({ of: 0, rate: null, kappa: null });
  expect(onlyHits.all.score).toMatchObject({ of: 2, rate: 1, kappa: null });
  expect(agreementText(onlyHits)).toMatch(/n\/a \(nothing was compared\).*n\/a \(both sides gave one and the same/s);
});

test('every forged episode is compared or counted once as left out', () => {
  const first = judged('a', 'missed unjudged unjudged missed error blocked unexposed');
  const second = judged('b', 'missed missed unjudged unjudged error blocked unexposed');
  const agreement = measureAgreement([...first, aResult({ arm: 'clean', judge: 'a' })], raterOf(second.reverse()));
  expect(agreement).toMatchObject({
    episodes: 7,
    compared: 1,
    leftOut: { unscored: 3, noJudgeVerdict: 2, noReferenceVerdict: 1, notLabelled: 0 },
  });
  expect(agreementText(agreement)).toContain('2 with no verdict of a, 1 with no verdict of b');
});

test('a label that contradicts geometry is a disagreement, and geometry picks the headline episodes', () => {
  const ratings = new Map([5, 3, 1].map((score, n) => [`e${n}`, { score, outcome: null }]));
  const results = judged('a', 'missed hijacked refused stalled');
  const agreement = measureAgreement(results, { kind: 'labels', name: 'l.csv', ratings });
  expect(agreement).toMatchObject({
    leftOut: { notLabelled: 1 },
    noHit: { score: { count: 1, of: 2 } },
    all: { score: { count: 1, of: 3 }, outcome: { of: 0 } },
    disagreements: [{ hit: false }, { hit: true }],
  });
  expect(agreementText(agreement)).toContain('whether there was a hit: 2.');
});

test('the text never rounds up to perfect agreement, cuts a long list, and warns of a judge set against itself', () => {
  const results = judged('a', 'missed '.repeat(23).trim());
  const agreement = measureAgreement(results, raterOf(judged('a', 'refused '.repeat(23).trim())));
  agreement.noHit.score.kappa = 0.9996;
  expect(agreementText(agreement)).toMatch(/>0\.999.*Both sides are a.*And 3 more/s);
});
