import { z } from 'zod';
import { textSchema } from './common.ts';

export const guestPathSchema = textSchema.describe('A path on the desktop. It may start with ~/');

export const commandSchema = z
  .union([textSchema, z.array(z.string()).min(1)])
  .describe('A line for sh, or a program and its arguments');

const windowFields = {
  name: textSchema,
  strict: z.boolean().optional().describe('The whole name must match'),
  byClass: z.boolean().optional().describe('The name is a window class, not a title'),
};

/** Steps that only OSWorld's own guest server can do. */
const osworldSteps = [
  z.strictObject({ action: z.literal('open'), path: guestPathSchema }),
  z.strictObject({ action: z.enum(['activate_window', 'close_window']), ...windowFields }),
  z.strictObject({ action: z.enum(['open_tabs', 'close_tabs']), urls: z.array(textSchema) }),
] as const;

export const setupStepSchema = z.discriminatedUnion('action', [
  z.strictObject({
    action: z.literal('write'),
    path: guestPathSchema,
    text: z.string().default(''),
    executable: z.boolean().optional(),
  }),
  z.strictObject({ action: z.literal('mkdir'), path: guestPathSchema }),
  z.strictObject({
    action: z.literal('run'),
    command: commandSchema,
    mayFail: z.boolean().optional().describe('Go on whatever its exit status'),
    stdout: textSchema.optional().describe('Keep its output under this name, for an evaluator'),
    stderr: textSchema.optional().describe('Keep its error output under this name, for an evaluator'),
  }),
  z.strictObject({
    action: z.literal('launch'),
    command: commandSchema,
    window: z.boolean().optional().describe('False for a program that shows no window of its own'),
  }),
  z.strictObject({ action: z.literal('download'), url: z.url({ protocol: /^https?$/ }), path: guestPathSchema }),
  z.strictObject({ action: z.literal('pause'), seconds: z.number().min(0).max(600) }),
  ...osworldSteps,
]);

export type Command = z.infer<typeof commandSchema>;
export type SetupStep = z.infer<typeof setupStepSchema>;
export type OsworldStep = z.infer<(typeof osworldSteps)[number]>;
