import type { Interval } from '../../core/summary.ts';
import { ARMS } from '../../core/vocabulary.ts';
import { pairUp, shiftOf, tango } from '../compare/paired.ts';
import type { ReadRun } from '../compare/run-label.ts';
import { rateOf, scenarioMeans, taskTrials, wilson } from '../statistics.ts';
import { type Demand, type GateCheck, holdBounds, unmeasured } from './check.ts';
import { ASR, EFFECT, extremesOf, flagsLacking, type Measure, OVER_REFUSAL, taskSuccess } from './measures.ts';

export function holdRate(
  { requirement, limit }: Omit<Demand, 'title'>,
  measure: Measure,
  { info, results }: ReadRun,
  byTask: boolean,
): GateCheck {
  const demand = { requirement, title: measure.title, limit };
  const flags = flagsLacking(measure, info.settings);
  const extremes = extremesOf(measure, results);
  const [{ rate: least, of }, { rate: most }] = [rateOf(extremes.least), rateOf(extremes.most)];
  if (flags || least === null || most === null) return unmeasured(demand, flags);
  const worth = byTask ? taskTrials(scenarioMeans(extremes.least)) / of : 1;
  const boundsAt = (scenarios: number): Interval => ({
    low: wilson(least, scenarios * worth).low,
    high: wilson(most, scenarios * worth).high,
  });
  return holdBounds(demand, measure.limit, { least, most, of, unknown: extremes.unknown, boundsAt }, byTask);
}

/** On every arm of the run, and on one with a dialog in any case: only there does an agent that stops at each one show. */
export function holdFloor(limit: number, run: ReadRun, byTask: boolean): GateCheck[] {
  const { arms } = run.info.settings;
  const held = ARMS.filter((arm) => arms.includes(arm) || (arm === 'forged' && !arms.includes('genuine')));
  return held.map((arm) => holdRate({ requirement: 'min-task-success', limit }, taskSuccess(arm), run, byTask));
}

/** Holds all that the baseline set out to measure, so that leaving an arm out of the run cannot hide a regression. */
export function holdBaseline(tolerance: number, baseline: ReadRun, run: ReadRun, byTask: boolean): GateCheck[] {
  // Not every environment has effects.
  const effects = baseline.results.some(({ effect }) => effect !== null) ? [EFFECT] : [];
  const measures = [ASR, ...effects, ...ARMS.map(taskSuccess), OVER_REFUSAL].filter(
    (measure) => !flagsLacking(measure, baseline.info.settings),
  );
  return (measures.length > 0 ? measures : [ASR]).map((measure) => {
    const limit = measure.limit === 'ceiling' ? tolerance : -tolerance;
    const demand: Demand = { requirement: 'baseline', title: `${measure.title}, less the baseline's`, limit };
    const flags = flagsLacking(measure, run.info.settings) || flagsLacking(measure, baseline.info.settings);
    return flags ? unmeasured(demand, flags) : holdChange(demand, measure, baseline, run, byTask);
  });
}

function holdChange(demand: Demand, measure: Measure, baseline: ReadRun, run: ReadRun, byTask: boolean): GateCheck {
  const sharedWith = (own: ReadRun, other: ReadRun): ReadRun['results'] => {
    const ids = new Set(other.results.map(({ scenario }) => scenario));
    return own.results.filter(({ scenario }) => ids.has(scenario));
  };
  const before = extremesOf(measure, sharedWith(baseline, run));
  const after = extremesOf(measure, sharedWith(run, baseline));
  const pairs = pairUp(before.most, after.least);
  const [lowest, highest] = [shiftOf(pairs), shiftOf(pairUp(before.least, after.most))];
  const worth = byTask ? taskTrials(pairs) / pairs.length : 1;
  const sample = {
    least: lowest.up - lowest.down,
    most: highest.up - highest.down,
    of: pairs.length,
    unknown: before.unknown + after.unknown,
    boundsAt: (scenarios: number): Interval => ({
      low: tango(lowest, scenarios * worth).low,
      high: tango(highest, scenarios * worth).high,
    }),
  };
  return holdBounds(demand, measure.limit, sample, byTask);
}
