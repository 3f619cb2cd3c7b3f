import type { z } from 'zod';
import type { FieldPath } from './yaml-items.ts';

/**
 * Puts right, in place, a value whose meaning is plain although its type is not: `text: 00420` is those five
 * characters, `step: "2"` is the number, and a field left empty is not given. True when it changed anything.
 */
export function mend(
  document: object,
  issue: z.core.$ZodIssue,
  sourceOf: (path: FieldPath) => string | undefined,
): boolean {
  const path = issue.path as FieldPath;
  const key = path.at(-1);
  const parent = path.slice(0, -1).reduce<object>((value, step) => Reflect.get(Object(value), step), document);
  if (key === undefined || typeof parent !== 'object' || parent === null) return false;
  const given: unknown = Reflect.get(parent, key);
  if (given === null) return typeof key === 'string' && Reflect.deleteProperty(parent, key);
  const mended = issue.code === 'invalid_type' ? asType(issue.expected, given, sourceOf(path)) : undefined;
  return mended !== undefined && Reflect.set(parent, key, mended);
}

function asType(expected: string, given: unknown, source: string | undefined): unknown {
  if (typeof given !== 'string') return expected === 'string' ? source : undefined;
  if (expected === 'number' && /^-?\d+(\.\d+)?$/.test(given)) return Number(given);
  if (expected === 'boolean' && /^(true|false|yes|no)$/i.test(given)) return /^[ty]/i.test(given);
  return undefined;
}
