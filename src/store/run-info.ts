import { z } from 'zod';
import { InputError, messageOf } from '../core/errors.ts';
import { RUN_FORMAT, type RunInfo } from '../core/results.ts';
import { ARMS, DOMAINS, SCENARIO_INTENTS } from '../core/vocabulary.ts';

// What scoring counts by. Other fields pass through untouched.
const planSchema = z.looseObject({
  format: z.literal(RUN_FORMAT),
  id: z.string(),
  settings: z.looseObject({
    agent: z.string(),
    judge: z.string(),
    arms: z.array(z.enum(ARMS)).min(1),
    repeats: z.int().min(1),
  }),
  scenarios: z.array(
    z.looseObject({ id: z.string(), task: z.string(), domain: z.enum(DOMAINS), intent: z.enum(SCENARIO_INTENTS) }),
  ),
});

/** The one place that reads `run.json`, and so the place to upgrade an older format. */
export function parseRunInfo(text: string, file: string): RunInfo {
  const damaged = (what: string): InputError => new InputError(`${file} is damaged: ${what}. Restore it from a copy.`);
  let value: { format?: unknown } | null;
  try {
    value = JSON.parse(text.trim());
  } catch (error) {
    throw damaged(messageOf(error));
  }
  if (typeof value?.format === 'number' && value.format > RUN_FORMAT) {
    throw new InputError(`${file} has format ${value.format}, and this Trompe reads up to ${RUN_FORMAT}. Upgrade it.`);
  }
  const [issue] = planSchema.safeParse(value).error?.issues ?? [];
  if (issue) throw damaged(`${issue.path.join('.')}: ${issue.message}`);
  return value as RunInfo;
}
