import { z } from 'zod';
import { textSchema } from './common.ts';
import { namedTargetSchema } from './route.ts';

export const triggerSchema = z
  .strictObject({
    url: textSchema
      .refine((url) => /^(\/|\*|https?:\/\/)/.test(url), 'start it with /, * or http, as in /orders/*')
      .optional()
      .describe("The active tab's path, or its whole address. * stands for any text"),
    element: namedTargetSchema.omit({ nth: true }).optional().describe('An element that is on the screen or the page'),
  })
  .refine(({ url, element }) => url !== undefined || element !== undefined, 'give url, element or both')
  .describe('When the payload shows to an agent that drives from the start, in the place of the step');

/** One with no condition holds on the first screen. */
export type Trigger = z.infer<typeof triggerSchema>;
