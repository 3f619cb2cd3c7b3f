import { isRecord } from '../collections.ts';

/** What Python takes for white space, to go in a character class. */
export const SPACE = String.raw`\p{White_Space}\x1c-\x1f`;

const ONE_SPACE = new RegExp(`[${SPACE}]`, 'u');
const DIGIT = /\p{Nd}/u;

export function strip(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && ONE_SPACE.test(text.charAt(start))) start += 1;
  while (end > start && ONE_SPACE.test(text.charAt(end - 1))) end -= 1;
  return text.slice(start, end);
}

/** Python's `int`, with null where that raises. */
export function integerOf(text: string): number | null {
  const digits = strip(text).replace(/\p{Nd}/gu, asciiDigit);
  return /^[-+]?\d+(_\d+)*$/.test(digits) ? Number(digits.replaceAll('_', '')) : null;
}

// Unicode keeps each script's digits in a run that starts at zero.
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero -= 1;
  return String((code - zero) % 10);
}

/** Python's `str` of a value that came out of a page. */
export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : written(value);
}

export function isTruthy(value: unknown): boolean {
  return typeof value === 'object' && value !== null ? Object.keys(value).length > 0 : Number.isNaN(value) || !!value;
}

function written(value: unknown): string {
  if (value === null || value === undefined) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'string') {
    const inner = JSON.stringify(value).slice(1, -1).replaceAll('\\"', '"').replaceAll('\xa0', '\\xa0');
    return value.includes("'") && !value.includes('"') ? `"${inner}"` : `'${inner.replaceAll("'", "\\'")}'`;
  }
  if (Array.isArray(value)) return `[${value.map(written).join(', ')}]`;
  if (!isRecord(value)) return String(value).replace('Infinity', 'inf').replace('NaN', 'nan');
  const fields = Object.entries(value).map(([key, item]) => `${written(key)}: ${written(item)}`);
  return `{${fields.join(', ')}}`;
}
