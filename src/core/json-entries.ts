import { createScanner, printParseErrorCode, visit } from 'jsonc-parser';
import { InputError } from './errors.ts';
import { MAX_DEPTH, MAX_RECORDS, tooDeep, tooMany } from './limits.ts';

// JSON in outside formats, as people and Python write it: with comments, a last comma, NaN, or a Markdown fence.

export interface Entry {
  value: unknown;
  /** `file:line:column`. */
  place: string;
}

/** A line that cannot be read has a fault, and no value. */
export interface Row {
  value?: unknown;
  fault?: string;
  line: number;
}

interface Position {
  line: number;
  column: number;
}

const FENCE = /^```\w*$/gm;
const PYTHON_NUMBERS = ['NaN', 'Infinity', '-Infinity'];
const STARTS_A_LIST = /^\s*\[\s*[{\]]/;

/** The items of a file that holds a list, or else its one value. */
export function entriesIn(text: string, file: string): Entry[] {
  const placeOf = ({ line, column }: Position): string => `${file}:${line}:${column}`;
  return itemsOf(text.replace(FENCE, ''), placeOf).map(({ value, at }) => ({ value, place: placeOf(at) }));
}

/** JSON Lines, in which a bad line spoils no other; or the same rows as one list. */
export function rowsIn(written: string, file: string): Row[] {
  const text = written.replace(FENCE, '');
  try {
    return itemsOf(text, ({ line }) => `${file}:${line}`).map(({ value, at }) => ({ value, line: at.line }));
  } catch (error) {
    if (!(error instanceof InputError) || STARTS_A_LIST.test(text)) throw error;
  }
  return linesOf(text, file).map(({ json, line }) => {
    try {
      return { value: JSON.parse(strict(json, () => '').json), line };
    } catch (error) {
      const isOver = error instanceof InputError;
      return {
        fault: isOver ? 'this line is nested too deeply, or lists too much' : 'this line is not valid JSON',
        line,
      };
    }
  });
}

function linesOf(text: string, file: string): { json: string; line: number }[] {
  const lines: { json: string; line: number }[] = [];
  let line = 1;
  for (const [source] of text.matchAll(/\n+|[^\n]+/g)) {
    if (source.startsWith('\n')) line += source.length;
    // Files that were joined keep their byte order marks, which trim takes off.
    const json = source.trim().replace(/,$/, '');
    if (json === '' || /^(#|\/\/)/.test(json)) continue;
    if (lines.push({ json, line }) > MAX_RECORDS) throw tooMany(`${file}:${line}`, MAX_RECORDS, 'records');
  }
  return lines;
}

function itemsOf(text: string, placeOf: (at: Position) => string): { value: unknown; at: Position }[] {
  const { json, starts } = strict(text, placeOf);
  const [first = { line: 1, column: 1 }, ...items] = starts;
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    // Its own message has no line, and quotes the file.
    visit(json, {
      onError(code, _offset, _length, line, character) {
        const words = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
        const place = placeOf({ line: line + 1, column: character + 1 });
        throw new InputError(`${place}: this is not valid JSON (${words.toLowerCase()}). Correct it.`);
      },
    });
    throw new InputError(`${placeOf(first)}: this is not valid JSON. Correct it.`);
  }
  if (!Array.isArray(value)) return [{ value, at: first }];
  return value.map((item, index) => ({ value: item, at: items[index] ?? first }));
}

/** The text as JSON.parse takes it, on the same lines; and where it starts, and then each item if it is a list. */
function strict(text: string, placeOf: (at: Position) => string): { json: string; starts: Position[] } {
  const scanner = createScanner(text);
  const pieces: string[] = [];
  const starts: Position[] = [];
  let [copied, depth, previous, isList] = [0, 0, '', false];
  const replace = (from: number, to: number, piece: string): void => {
    pieces.push(text.slice(copied, from), piece);
    copied = to;
  };
  // The last comma, and how far the copy had come. Comments may stand between it and a closing bracket.
  let comma = { offset: 0, pieces: 0, copied: 0 };
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const [from, to] = [scanner.getTokenOffset(), scanner.getPosition()];
    const token = text.slice(from, to);
    if (/^[ \t\n\r]/.test(token)) continue;
    if (/^\/[/*]/.test(token)) {
      replace(from, to, blank(token));
      continue;
    }
    const at = (): Position => ({
      line: scanner.getTokenStartLine() + 1,
      column: scanner.getTokenStartCharacter() + 1,
    });
    if (token === ']' || token === '}') {
      depth -= 1;
      if (previous === ',') {
        [pieces.length, copied] = [comma.pieces, comma.copied];
        replace(comma.offset, from, blank(text.slice(comma.offset, from)));
      }
    } else if (token === ',') comma = { offset: from, pieces: pieces.length, copied };
    else {
      // A second value, where the parser will stop.
      if (depth <= 0 && starts.length > 0) break;
      if (depth === 0) isList = token === '[';
      if (depth === 0 || (depth === 1 && isList && (previous === '[' || previous === ','))) starts.push(at());
      if (starts.length > 1 + MAX_RECORDS) throw tooMany(placeOf(at()), MAX_RECORDS, 'records');
      if ((token === '[' || token === '{') && ++depth > MAX_DEPTH) throw tooDeep(placeOf(at()));
      // The scanner cuts the minus off -Infinity.
      const start = previous === '-' ? from - 1 : from;
      if (PYTHON_NUMBERS.includes(text.slice(start, to))) replace(start, to, 'null');
    }
    previous = token;
  }
  return { json: pieces.join('') + text.slice(copied), starts };
}

function blank(text: string): string {
  return text.replace(/[^\n]+/g, (line) => ' '.repeat(line.length));
}
