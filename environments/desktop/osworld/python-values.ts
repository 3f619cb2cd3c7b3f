import { isRecord } from '../../../src/core/collections.ts';

/** OSWorld's metrics are Python, so their verdicts follow Python's rules for values and text. */

/** Where Python would raise. A metric that meets this does not pass. */
export class Unfit extends Error {}

// biome-ignore lint/suspicious/noControlCharactersInRegex: Python counts these separators as white space.
const BLANKS = /[\p{White_Space}\x1c-\x1f]+/u;

function asNumber(value: unknown): unknown {
  return typeof value === 'boolean' ? Number(value) : value;
}

/** Python's `==`, by which True is 1. */
export function equal(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => equal(item, b[index]));
  }
  if (isRecord(a) && isRecord(b)) {
    const keys = Object.keys(a);
    return keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key) && equal(a[key], b[key]));
  }
  return asNumber(a) === asNumber(b);
}

/** Negative when `a` comes first. */
export function order(a: unknown, b: unknown): number {
  const [left, right] = [asNumber(a), asNumber(b)];
  if (typeof left === 'number' && typeof right === 'number') return left - right;
  if (typeof a === 'string' && typeof b === 'string') return Buffer.compare(Buffer.from(a), Buffer.from(b));
  if (!Array.isArray(a) || !Array.isArray(b)) throw new Unfit('holds a value that cannot be compared');
  const index = a.findIndex((item, at) => at < b.length && !equal(item, b[at]));
  return index < 0 ? a.length - b.length : order(a[index], b[index]);
}

/** Python's `dict.get`. */
export function field(fields: Record<string, unknown>, key: string): unknown {
  return Object.hasOwn(fields, key) ? fields[key] : null;
}

export function collapseBlanks(text: string): string {
  return text.split(BLANKS).filter(Boolean).join(' ');
}

export function withUnixLines(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** A file as Python's `open` reads it: strict UTF-8, with a byte-order mark kept. */
export function textOfFile(bytes: Buffer): string | undefined {
  try {
    return withUnixLines(new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes));
  } catch {
    return undefined;
  }
}

export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
