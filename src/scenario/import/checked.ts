import { z } from 'zod';
import { mend } from '../mend.ts';
import { Unsupported } from './format.ts';

const MESSAGES: z.core.ParseContext<z.core.$ZodIssue> = {
  error: ({ input }) => (input === undefined || input === null ? 'it is missing' : undefined),
};

/** `place` is where the value stands in its file, such as `config[2]`. Plain slips are mended, as in a scenario file. */
export function checked<T>(schema: z.ZodType<T>, value: unknown, place: string): T {
  let result = schema.safeParse(value, MESSAGES);
  if (result.error) {
    const copy = Object(structuredClone(value));
    if (result.error.issues.filter((issue) => mend(copy, issue, () => undefined)).length > 0)
      result = schema.safeParse(copy, MESSAGES);
  }
  if (result.success) return result.data;
  const { path = [], message } = result.error.issues[0] ?? {};
  const where = [place, z.core.toDotPath(path)].filter(Boolean).join('.');
  throw new Unsupported(where ? `${where}: ${message}` : message);
}
