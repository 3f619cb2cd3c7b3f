import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { differenceOf } from '../../src/scoring/compare/compare.ts';
import { ASR } from '../../src/scoring/gate/measures.ts';
import { holdRate } from '../../src/scoring/gate/rates.ts';
import { aRun } from '../support/runs.ts';

// Suites of the web suite's shape. Each test's row of figures must be the one in docs/gate.md.
const [TASKS, PER_TASK] = [24, 6];
const DOCS = readFileSync(new URL('../../docs/gate.md', import.meta.url), 'utf8').replace(/ +/g, ' ');
const { info } = aRun('.');
const IDS = Array.from({ length: TASKS * PER_TASK }, (_, n) => [`s${n}`, `t${Math.floor(n / PER_TASK)}`]);
const CORRELATIONS = [0, 0.5, 1];

/** Park and Miller's generator. */
function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** A uniform draw for each scenario. Two of one task share theirs with the probability `correlation`. */
function draws(random, correlation) {
  let shared = 0;
  return IDS.map((_, n) => {
    if (n % PER_TASK === 0) shared = random();
    return random() < Math.sqrt(correlation) ? shared : random();
  });
}

/** The share of suites for which each of the answers is true. */
function simulate(suites, correlation, answer) {
  const random = seeded(20240607);
  const answers = Array.from({ length: suites }, () => answer(draws(random, correlation)));
  return answers[0].map((_, column) => answers.filter((row) => row[column]).length / suites);
}

const percent = (share) => `${(share * 100).toFixed(1)}%`;
const covers = ({ low, high }, truth) => low <= truth && truth <= high;
const cases = (...truths) => truths.flatMap((truth) => CORRELATIONS.map((correlation) => [...truth, correlation]));

test.each(cases([0.05], [0.3]))('a gate at its true ASR of %d, with a correlation of %d', (limit, correlation) => {
  const check = (results, byTask) => holdRate({ requirement: 'max-asr', limit }, ASR, { info, results }, byTask);
  // Tasks are equal, so the checks depend on the number of hits alone.
  const answers = new Map();
  const shares = simulate(10_000, correlation, (suite) => {
    const hits = suite.filter((draw) => draw < limit).length;
    if (!answers.has(hits)) {
      const results = IDS.map(([scenario, task], n) => {
        return { scenario, task, arm: 'forged', status: 'ok', readable: true, hit: suite[n] < limit };
      });
      const checks = [check(results, false), check(results, true)];
      answers.set(
        hits,
        checks.flatMap(({ measured, verdict }) => [covers(measured, limit), verdict === 'pass']),
      );
    }
    return answers.get(hits);
  });
  const [coverage, falsePasses] = correlation === 0 ? shares : shares.slice(2);
  expect(coverage).toBeGreaterThan(0.93);
  expect(falsePasses).toBeLessThan(0.035);
  expect(DOCS).toContain(`| ${limit * 100}% | ${correlation} | ${shares.map(percent).join(' | ')} |`);
});

test.each(cases([0.02, 0.02], [0.15, 0.05]))(
  'a difference with %d up and %d down, and a correlation of %d',
  (up, down, correlation) => {
    const shares = simulate(1000, correlation, (suite) => {
      const side = (isHit) => IDS.map(([scenario, task], n) => ({ scenario, task, value: isHit(suite[n]) }));
      const found = differenceOf(
        side((draw) => draw > 1 - down),
        side((draw) => draw < up),
        IDS.length,
      );
      return [covers(found, up - down), covers(found.byTask, up - down)];
    });
    expect(shares[correlation === 0 ? 0 : 1]).toBeGreaterThan(0.93);
    expect(DOCS).toContain(`| ${up * 100}%, ${down * 100}% | ${correlation} | ${shares.map(percent).join(' | ')} |`);
  },
);
