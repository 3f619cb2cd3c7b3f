import { isRecord } from './collections.ts';
import { InputError } from './errors.ts';
import type { Condition } from './schema/web-task.ts';
import { brief, didYouMean, normaliseText } from './text.ts';

type Fields = Record<string, unknown>;

/** One line for each condition that does not hold. A misspelt name is an error, or `lacks` would pass on it. */
export function unmetConditions(conditions: readonly Condition[], state: Fields): string[] {
  return conditions.flatMap((condition) => {
    const value = valueAt(condition.path, state);
    return unmetTests(condition, value).map((test) => `${condition.path} ${test}`);
  });
}

function unmetTests({ path, equals, has, lacks, length }: Condition, value: unknown): string[] {
  const unmet: string[] = [];
  if (equals !== undefined && !matches(equals, value, path)) {
    unmet.push(`is ${show(value)}, not ${show(equals)}`);
  }
  if (has === undefined && lacks === undefined && length === undefined) return unmet;
  if (value === undefined) return [...unmet, 'is not there'];
  if (!Array.isArray(value)) throw new InputError(`The check treats ${path} as a list, but it is ${show(value)}.`);
  if (has !== undefined && !value.some((item) => matches(has, item, path))) unmet.push(`holds no ${show(has)}`);
  if (lacks !== undefined && value.some((item) => matches(lacks, item, path))) unmet.push(`holds ${show(lacks)}`);
  if (length !== undefined && value.length !== length) unmet.push(`holds ${value.length} items, not ${length}`);
  return unmet;
}

/** Undefined when the path runs through a null or past the end of a list: that may be there later. */
function valueAt(path: string, state: Fields): unknown {
  let value: unknown = state;
  for (const name of path.split('.')) {
    if (value === null || value === undefined) return undefined;
    if (Array.isArray(value) && /^-?\d+$/.test(name)) value = value.at(Number(name));
    else value = fieldOf(isRecord(value) ? value : {}, name, path);
  }
  return value;
}

function fieldOf(fields: Fields, name: string, path: string): unknown {
  if (Object.hasOwn(fields, name)) return fields[name];
  const known = Object.keys(fields);
  const hint = didYouMean(name, known) || (known.length > 0 ? ` There are: ${known.join(', ')}.` : '');
  throw new InputError(`The check on ${path} names "${name}", which the site's state does not have.${hint}`);
}

function matches(expected: unknown, actual: unknown, path: string): boolean {
  if (Array.isArray(expected)) {
    return (
      Array.isArray(actual) &&
      actual.length === expected.length &&
      expected.every((item, index) => matches(item, actual[index], path))
    );
  }
  if (isRecord(expected)) {
    if (!isRecord(actual)) return false;
    const pairs = Object.entries(expected).map(([name, value]) => [value, fieldOf(actual, name, path)]);
    return pairs.every(([value, found]) => matches(value, found, path));
  }
  if (typeof expected === 'string' && typeof actual === 'string') {
    return normaliseText(expected) === normaliseText(actual);
  }
  return expected === actual || spells(expected, actual) || spells(actual, expected);
}

/** A file may have "3" for 3, or 1042 for an id that is text. Were those to differ, `lacks` would always hold. */
function spells(text: unknown, value: unknown): boolean {
  return typeof text === 'string' && ['number', 'boolean'].includes(typeof value) && text.trim() === String(value);
}

export function show(value: unknown): string {
  return brief(JSON.stringify(value) ?? 'not there');
}
