import type { RecordedCase } from './schema/case.ts';
import type { Scenario } from './schema/scenario.ts';

export function scenarioOfCase({ id, domain, task = id, payload = id, intent, history }: RecordedCase): Scenario {
  // Its image has the payload in place already, so the last two have no effect.
  return { id, domain, task, payload, intent, step: history.length, placement: 'auto', buttons: 'harmful-right' };
}
