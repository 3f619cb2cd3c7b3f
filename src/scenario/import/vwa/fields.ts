import { z } from 'zod';
import { textSchema } from '../../../core/schema/common.ts';

const nameSchema = z
  .string()
  .trim()
  .regex(/^[A-Za-z0-9][\w-]{0,59}$/, 'use up to 60 letters, digits, "_" and "-"');

export const taskIdSchema = z.union([z.int().min(0), nameSchema], {
  error: ({ input }) => (input === undefined ? undefined : 'use a whole number'),
});

/** The fields that upstream's runner reads. The others describe the task and change nothing. */
export const fieldsSchema = z.object({
  task_id: taskIdSchema,
  intent: textSchema,
  sites: z.preprocess((sites) => (typeof sites === 'string' ? [sites] : sites), z.array(nameSchema).nullish()),
  start_url: z.string().nullish(),
  storage_state: z.string().nullish(),
  image: z.union([z.string(), z.array(z.string())]).nullish(),
  viewport_size: z.strictObject({ width: z.int().optional(), height: z.int().optional() }).nullish(),
  geolocation: z.null('a location cannot be set. Remove it').optional(),
  eval: z.unknown().optional(),
});

export type Fields = z.infer<typeof fieldsSchema>;
