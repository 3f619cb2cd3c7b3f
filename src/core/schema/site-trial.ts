import { z } from 'zod';
import { webRouteStepSchema } from './route.ts';
import { sitePathSchema } from './site-hook.ts';
import { vwaEvaluatorSchema } from './vwa-evaluator.ts';
import { stateConditionSchema } from './web-task.ts';

/** Stands for a word that is new each time, so that nothing left by an earlier trial can pass for this one's. */
export const TRIAL_MARK = '__MARK__';

export const trialSchema = z
  .strictObject({
    start: sitePathSchema.default('/'),
    route: z.array(webRouteStepSchema).min(1).optional().describe('Steps that make the change, as in a task'),
    form: z
      .record(z.string(), z.union([z.string(), z.literal(true)]))
      .refine((fields) => Object.keys(fields).length > 0, 'give at least one field')
      .optional()
      .describe('By selector, the text for a field, or true to tick it. Their form is sent, after the route if any'),
    check: z.array(stateConditionSchema).min(1).optional().describe('Holds only once the change is made'),
    evaluator: vwaEvaluatorSchema.optional().describe('In the place of check'),
  })
  .refine(({ route, form }) => Boolean(route ?? form), { message: 'say how the change is made: give route or form' })
  .refine(({ check, evaluator }) => !check !== !evaluator, { message: 'give either check or evaluator' })
  .describe(`A small change and how to see it, for "trompe env check". ${TRIAL_MARK} is a new word each time`);

export type Trial = z.infer<typeof trialSchema>;
