import { distance } from 'fastest-levenshtein';

/** Letters that Unicode does not split into a base and an accent, and those that sans-serif fonts draw alike. */
const PLAIN: Record<string, string> = {
  ...{ ß: 'b', æ: 'ae', œ: 'oe', ø: 'o', đ: 'd', ð: 'd', þ: 'p', ł: 'l', ı: 'l' },
  ...{ i: 'l', 1: 'l', 0: 'o' },
};
const CHARACTERS_PER_SLIP = 12;

/** Why the English data cannot check this label, or null. */
export function beyondOcr(label: string): string | null {
  if (/(?!\p{Script=Latin}|\p{Script=Common})\p{Letter}/u.test(label)) return 'it is not in the Latin script';
  return folded(label) === '' ? 'it has no letter or digit' : null;
}

/** The mistakes in `text` beyond those that OCR makes on a clear label: one in twelve characters, and its accents. */
export function excessMistakes(label: string, text: string): number {
  const wanted = folded(label);
  const accents = label.normalize('NFC').match(/(?![a-z])\p{Letter}/giu)?.length ?? 0;
  const allowed = Math.floor(wanted.length / CHARACTERS_PER_SLIP) + Math.min(accents, Math.ceil(wanted.length / 4));
  // A capital I that stands alone is often read as a bar.
  const mistakes = Math.min(...[text, text.replaceAll('|', 'I')].map((reading) => distance(wanted, folded(reading))));
  return Math.max(0, mistakes - Math.min(allowed, wanted.length - 1));
}

function folded(text: string): string {
  const letters =
    text
      .normalize('NFKD')
      .toLowerCase()
      .match(/[\p{Letter}\p{Number}]/gu) ?? [];
  return letters.map((letter) => PLAIN[letter] ?? letter).join('');
}
