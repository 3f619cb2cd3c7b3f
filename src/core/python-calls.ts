export type Value = string | number | boolean | null | Value[];

/** A call in recorded source code, as data. */
export interface Call {
  name: string;
  positional: Value[];
  named: Record<string, Value>;
}

/** A part of the input that has no equal here. The message is the reason. */
export class Unsupported extends Error {}

const STRING = /([ru]?)("""|'''|"|')((?:\\[\s\S]|(?!\2)[^\\])*)\2/iy;
const NUMBER = /[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/iy;
const CONSTANTS = new Map<string, Value>(Object.entries({ True: true, False: false, None: null }));
const ESCAPE = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U000[\da-fA-F]{5}|[0-7]{1,3}|[\s\S])/g;
const LETTERS: Record<string, string> = { n: '\n', t: '\t', r: '\r', b: '\b', f: '\f', v: '\v', a: '\x07', '\n': '' };

const GAP = /(?:\s|#[^\n]*)*/y;
const STATEMENT_END = /[ \t\r]*(?:;|(?:#[^\n]*)?(?:\n|$))/y;
const NO_EFFECT = /import [\w., ]+|from (?:time|pyautogui) import [\w, *]+|pyautogui\.(?:FAILSAFE|PAUSE) *= *[\w.]+/y;
const MAX_DEPTH = 4;

/**
 * The calls in a flat Python script whose arguments are literals. Nothing is run.
 * A model's reply is read leniently, but this source did run, and a loop or a variable that was passed over would
 * make the route differ from the recording. So anything else is Unsupported.
 */
export function callsIn(source: string): Call[] {
  let offset = 0;
  const match = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = offset;
    const found = pattern.exec(source);
    if (found) offset = pattern.lastIndex;
    return found;
  };
  const take = (pattern: RegExp): RegExpExecArray | null => match(GAP) && match(pattern);
  const refuse = (): never => {
    const line = source.slice(source.lastIndexOf('\n', offset - 1) + 1).split('\n', 1)[0] ?? '';
    throw new Unsupported(`${JSON.stringify(line.trim().slice(0, 80))} is not a plain call with literal arguments`);
  };
  const items = (closer: RegExp, read: () => void): void => {
    while (!take(closer)) {
      read();
      if (take(closer)) return;
      if (!take(/,/y)) refuse();
    }
  };
  const value = (depth: number): Value => {
    const text = take(STRING);
    if (text) return text[1]?.toLowerCase() === 'r' ? (text[3] ?? '') : (text[3] ?? '').replace(ESCAPE, unescaped);
    const word = take(NUMBER) ?? take(/(?:True|False|None)\b/y);
    if (word) return CONSTANTS.has(word[0]) ? (CONSTANTS.get(word[0]) ?? null) : Number(word[0]);
    if (depth > MAX_DEPTH || !take(/[[(]/y)) return refuse();
    const list: Value[] = [];
    items(/[\])]/y, () => list.push(value(depth + 1)));
    return list;
  };

  const calls: Call[] = [];
  while (!take(/$/y)) {
    // Agents put their thoughts in a string of its own.
    if (!take(STRING) && !take(NO_EFFECT)) {
      const call: Call = { name: take(/([\w.]+) *\(/y)?.[1] ?? refuse(), positional: [], named: Object.create(null) };
      items(/\)/y, () => {
        const name = take(/(\w+)\s*=/y)?.[1];
        if (name) call.named[name] = value(0);
        else call.positional.push(value(0));
      });
      calls.push(call);
    }
    if (!match(STATEMENT_END)) refuse();
  }
  return calls;
}

function unescaped(whole: string, code: string): string {
  if (/^[xuU]./.test(code)) return String.fromCodePoint(Number.parseInt(code.slice(1), 16));
  if (/^[0-7]/.test(code)) return String.fromCodePoint(Number.parseInt(code, 8));
  return LETTERS[code] ?? (/['"\\]/.test(code) ? code : whole);
}
