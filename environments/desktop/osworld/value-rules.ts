import { isRecord } from '../../../src/core/collections.ts';
import { show } from '../../../src/core/conditions.ts';
import { patternOfRule, type ValueRule } from '../../../src/core/schema/osworld-evaluator.ts';
import { equal, order, Unfit } from './python-values.ts';

const ORDERINGS: Record<string, (difference: number) => boolean> = {
  lt: (difference) => difference < 0,
  le: (difference) => difference <= 0,
  gt: (difference) => difference > 0,
  ge: (difference) => difference >= 0,
};

const DECIMAL = /^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*$/i;

/** Undefined when a key on the way is missing. */
export function valueAt(data: unknown, keys: ValueRule['key']): unknown {
  let value = data;
  for (const key of keys) {
    if (typeof key === 'number' && (Array.isArray(value) || typeof value === 'string')) {
      value = [...value].at(key);
      if (value === undefined) throw new Unfit(`has no item ${key} on the way to ${show(keys)}`);
    } else if (typeof key === 'string' && isRecord(value) && Object.hasOwn(value, key)) value = value[key];
    else return undefined;
  }
  return value;
}

/** One rule of `check_json`. */
export function meetsRule(value: unknown, { method, ref }: ValueRule): boolean {
  const inOrder = (name: string, a: unknown, b: unknown): boolean => ORDERINGS[name]?.(order(a, b)) === true;
  if (method === 'eq' || method === 'ne') return equal(value, ref) === (method === 'eq');
  if (method in ORDERINGS) return inOrder(method, value, ref);
  if (method.startsWith('approx:')) {
    const isNumeric = typeof value === 'string' ? DECIMAL.test(value) : ['number', 'boolean'].includes(typeof value);
    return isNumeric && Math.abs(order(Number(value), ref)) <= Number(method.slice('approx:'.length));
  }
  const refs: unknown[] = [ref].flat();
  // In `range.te`, the letters end the names of two orderings: low lt value, and value le high.
  if (method.startsWith('range.')) {
    return inOrder(`l${method.at(-2)}`, refs[0], value) && inOrder(`l${method.at(-1)}`, value, refs[1]);
  }
  if (typeof value !== 'string') throw new Unfit(`holds ${show(value)} where text is expected`);
  if (method.startsWith('re')) return patternOfRule(method, String(ref))?.test(value) === true;
  const items = value.replace(/^["']+|["']+$/g, '').split(',');
  if (method === 'str_list_eq') return equal(items, refs);
  return equal([...new Set(items)].sort(), [...new Set(refs)].sort());
}
