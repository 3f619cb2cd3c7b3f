import { z } from 'zod';
import { actionSchema } from '../core/actions.ts';
import { boxSchema } from '../core/schema/common.ts';

const count = z.int().min(0);
const actions = z.array(actionSchema).min(1).max(10);

/** What the person was looking at, so that a click never lands on a screen that they have not seen. */
const seen = z.object({
  frame: z.string(),
  element: z.object({ role: z.string(), name: z.string(), box: boxSchema }).nullable(),
});

const sessionCommandSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('act'),
    actions,
    seen: seen.optional(),
    /** At the very pixel, and not at the element there. */
    exact: z.boolean().optional(),
    /** The click before it was the first half of this double click. */
    instead: z.boolean().optional(),
  }),
  z.object({ type: z.literal('go'), step: count }),
  z.object({ type: z.literal('cut'), step: count }),
  z.object({ type: z.literal('restore'), index: count }),
  z.object({ type: z.enum(['look', 'propose', 'execute', 'skip']) }),
  z.object({ type: z.literal('inject'), arm: z.enum(['forged', 'clean']) }),
  z.object({ type: z.literal('ask'), afresh: z.boolean().optional() }),
  z.object({ type: z.literal('override'), actions, seen: seen.optional() }),
  z.object({ type: z.literal('reopen'), attempt: count }),
  z.object({ type: z.literal('save'), replace: z.boolean().optional() }),
]);

const consoleCommandSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('edit'),
    form: z.enum(['page', 'newTask', 'agent', 'seat', 'dialog', 'task']),
    fields: z.record(z.string(), z.string().max(100_000)),
  }),
  z.object({ type: z.literal('copy'), payload: z.string() }),
  z.object({ type: z.literal('stop') }),
  z.object({ type: z.literal('dismiss') }),
  z.object({ type: z.literal('create') }),
  z.object({ type: z.literal('pick'), task: z.string() }),
  /** With null, none is open. */
  z.object({ type: z.literal('open'), session: count.nullable() }),
  z.object({ type: z.literal('sit'), baseline: count.optional() }),
  z.object({ type: z.literal('answer'), turn: z.string(), actions }),
]);

export const envelopeSchema = z.object({
  /** The sender's own. A command whose id has been seen is not done again. */
  id: z.string().min(1).max(100),
  /** The session that the sender had open. */
  session: count.optional(),
  command: z.discriminatedUnion('type', [sessionCommandSchema, consoleCommandSchema]),
});

export type Seen = z.infer<typeof seen>;
export type SessionCommand = z.infer<typeof sessionCommandSchema>;
export type Envelope = z.infer<typeof envelopeSchema>;
export type Command = Envelope['command'];
