import type { Action } from '../../../src/core/actions.ts';
import type { CheckResult } from '../../../src/core/environment.ts';
import { EnvironmentError } from '../../../src/core/errors.ts';
import { hashJson } from '../../../src/core/hash.ts';
import type { Evaluator } from '../../../src/core/schema/osworld-evaluator.ts';
import type { Desktop } from '../desktop.ts';
import { type KeptOutput, runSteps } from '../setup.ts';
import { get, type Reading } from './getters.ts';
import { faultsOf } from './metrics.ts';

export interface Evaluation {
  desktop: Desktop;
  evaluator: Evaluator;
  kept: KeptOutput;
  /** The action with which the agent ended the episode, if it did. */
  ending: Action | undefined;
}

/** Call it once, at the end: the steps in `before` save files and close applications. */
export async function evaluate(evaluation: Evaluation, signal: AbortSignal): Promise<CheckResult> {
  const { desktop, evaluator, kept, ending } = evaluation;
  await runSteps(desktop, evaluator.before, { where: "evaluator's preparation", kept }, signal);
  const gaveUp = ending?.type === 'fail';
  const readings: Reading[] = [];
  const result = (failures: string[]): CheckResult => ({
    passed: failures.length === 0,
    failures,
    stateHash: hashJson({ gaveUp, readings }),
  });
  if (!evaluator.metrics) return result(gaveUp ? [] : ['the task cannot be done, and the agent did not say so']);
  if (gaveUp) return result(['the agent gave up']);

  // Each of these metrics scores 0 or 1. As in OSWorld, the first that decides the whole is the last to run.
  const failures: string[] = [];
  for (const metric of evaluator.metrics) {
    const reading = await get(metric.result, desktop, kept, signal);
    readings.push(reading);
    const gold = 'expected' in metric && 'text' in reading ? await get(metric.expected, desktop, kept, signal) : null;
    if (gold && 'absent' in gold) throw new EnvironmentError(`The evaluator's ${gold.subject} ${gold.absent}`);
    const faults = 'text' in reading ? faultsOf(metric, reading.text, gold?.text) : [reading.absent];
    failures.push(...faults.map((fault) => `${reading.subject} ${fault}`));
    if (evaluator.conj === 'or' && faults.length === 0) return result([]);
    if (evaluator.conj !== 'or' && faults.length > 0) break;
  }
  return result(failures);
}
