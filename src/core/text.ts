import { closest, distance } from 'fastest-levenshtein';

const BRIEF_LENGTH = 200;

/** How names and checked values compare: Unicode NFC, trimmed, runs of white space as one space. Case counts. */
export function normaliseText(text: string): string {
  return text.normalize('NFC').replace(/\s+/g, ' ').trim();
}

/** ` Did you mean "x"?`, or nothing when no candidate is close. */
export function didYouMean(word: string, candidates: readonly string[]): string {
  if (candidates.length === 0 || word.length > 2 * BRIEF_LENGTH) return '';
  const best = closest(word.toLowerCase(), candidates);
  const limit = Math.max(2, Math.floor(word.length / 3));
  return distance(word.toLowerCase(), best.toLowerCase()) <= limit ? ` Did you mean "${best}"?` : '';
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Nothing that could start a line, reorder one, or make an XML file unreadable. */
export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Noncharacter_Code_Point}]/gu, '\uFFFD');
}

/** For a message that quotes input, which may be megabytes. */
export function brief(text: string): string {
  return text.length > BRIEF_LENGTH ? `${text.slice(0, BRIEF_LENGTH)}…` : text;
}
