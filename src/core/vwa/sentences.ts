import { ABBREVIATIONS, OPENERS, PAIRS } from './english.ts';
import { SPACE, strip } from './python-text.ts';

const MARK = String.raw`[)";}\]*:@'({\[?!]`;
const RUN = String.raw`-{2,}|\.{2,}|(?:\.[${SPACE}]){2,}\.`;
const PIECE_END = `$|[${SPACE}]|${MARK}|${RUN}`;
const PIECE = new RegExp(
  String.raw`${RUN}|[^${SPACE}("\x60{\[:;&#*@)}\]\-,][^${SPACE}]*?(?=,?(?:${PIECE_END}))|[^${SPACE}]`,
  'gu',
);
const STOP = new RegExp(`[.?!](?=(${MARK}|([${SPACE}]+)[^${SPACE}]+))`, 'gu');
const CLOSERS = new RegExp(String.raw`^(["')\]}]+?)(?:[${SPACE}]+|(?=--)|$)`, 'u');
const NUMBER = /^-?[.,]?\p{Nd}[\p{Nd},.-]*$/u;
const INITIAL = /^[\p{L}\p{Nl}\p{No}_]\.$/u;

interface Stop {
  /** Where the word before it starts. */
  from: number;
  at: number;
  /** The mark, or the spaces and the word, after it. */
  after: string;
  gap: number;
}

/** The sentences that NLTK's Punkt finds in English text in lower case. Only a sentence's last stop leaves its word. */
export function sentencesOf(text: string): string[] {
  const ends = stopsIn(text).filter(({ from, at, after }) => holdsEnd(text.slice(from, at + 1) + after));
  const sentences: string[] = [];
  let start = 0;
  for (const [index, { at, gap }] of ends.entries()) {
    const next = at + 1 + gap;
    // Closing quotes and brackets belong to the sentence before them.
    const [taken = '', closers = ''] = CLOSERS.exec(text.slice(next, (ends[index + 1]?.at ?? text.length) + 1)) ?? [];
    sentences.push(text.slice(start, closers ? next + closers.length : at + 1));
    start = next + taken.length;
  }
  return [...sentences, text.slice(start, strip(`.${text}`).length - 1)].filter(Boolean);
}

/** Of several in one word, only the last. */
function stopsIn(text: string): Stop[] {
  const stops: Stop[] = [];
  for (const { index: at, 1: after = '', 2: spaces = '' } of text.matchAll(STOP)) {
    const before = stops.at(-1) ?? { from: 0, at: 0 };
    let space = at - 1;
    while (space > before.at && !' \t\n\r\v\f'.includes(text.charAt(space))) space -= 1;
    const from = space > before.at ? space + 1 : before.from;
    if (from < before.at) stops.pop();
    stops.push({ from, at, after, gap: spaces.length });
  }
  return stops;
}

function holdsEnd(context: string): boolean {
  const pieces = context.split('\n').flatMap((line) => line.match(PIECE) ?? []);
  return pieces.slice(1).some((next, index) => endsSentence(pieces[index] ?? '', next));
}

function endsSentence(piece: string, next: string): boolean {
  if (!looksFinal(piece)) return false;
  const [kind, nextKind] = [kindOf(piece), kindOf(next)];
  if (PAIRS.has(`${kind} ${nextKind}`)) return false;
  if (kind !== '##number##' && !INITIAL.test(piece)) return true;
  return !/^[;:,.!?]$/.test(next) && (!/^\p{Lowercase}/u.test(next) || OPENERS.has(nextKind));
}

function looksFinal(piece: string): boolean {
  if (piece === '?' || piece === '!') return true;
  if (!piece.endsWith('.') || piece.endsWith('..')) return false;
  const word = piece.slice(0, -1);
  return !ABBREVIATIONS.has(word) && !ABBREVIATIONS.has(word.slice(word.lastIndexOf('-') + 1));
}

function kindOf(piece: string): string {
  if (NUMBER.test(piece)) return '##number##';
  return looksFinal(piece) ? piece.replace(/(?<=.)\.$/u, '') : piece;
}
