import { type Flavor, ONE_COMPARISON, OR } from '../schema/vwa-evaluator.ts';
import { anyOf, quoted } from './findings.ts';
import { integerOf, strip } from './python-text.ts';
import { wordsOf } from './words.ts';

const TOLERANCE = 1e-8;
const COMPARISONS: Record<string, (value: number, bound: number) => boolean> = {
  '<=': (value, bound) => value <= bound + TOLERANCE,
  '>=': (value, bound) => value >= bound - TOLERANCE,
  '==': (value, bound) => Math.abs(value - bound) <= TOLERANCE,
  // The tolerance widens these two as well, so they accept equality.
  '<': (value, bound) => value < bound + TOLERANCE,
  '>': (value, bound) => value > bound - TOLERANCE,
};

/** Lower case, without one pair of outer quotes. Only WebArena trims. */
export function cleaned(raw: string, flavor: Flavor | undefined): string {
  const text = flavor === 'webarena' ? strip(raw) : raw;
  const inQuotes = ['"', "'"].some((quote) => text.startsWith(quote) && text.endsWith(quote));
  return (inQuotes ? text.slice(1, -1) : text).toLowerCase();
}

/** Each rule gives what it expected and did not find. */
export interface TextRules {
  exact_match(reference: string): string[];
  must_include(entries: readonly string[]): string[];
  must_exclude(entries: readonly string[]): string[];
  required_values(entries: readonly string[]): string[];
}

export interface Matching {
  flavor: Flavor | undefined;
  /** Whether a reference of one token has to be a whole token of the text. */
  byToken(reference: string): boolean;
  alternativesOf(entry: string): string[];
}

export function usualMatching(flavor: Flavor | undefined): Matching {
  return { flavor, byToken: () => flavor !== 'webarena', alternativesOf: (entry) => entry.split(OR) };
}

export function rulesOn(value: string | number, { flavor, byToken, alternativesOf }: Matching): TextRules {
  const text = cleaned(String(value), flavor);
  let tokens: Set<string> | undefined;
  const isWord = (reference: string): boolean => byToken(reference) && wordsOf(reference).length === 1;
  const includes = (raw: string): boolean => {
    const reference = cleaned(raw, flavor);
    if (!isWord(reference)) return text.includes(reference);
    tokens ??= new Set(wordsOf(text));
    return tokens.has(reference);
  };
  // Says why a text that plainly holds the reference did not pass.
  const hint = (alternatives: string[]): string =>
    alternatives.some((raw) => text.includes(cleaned(raw, flavor))) ? ' as a token of its own' : '';
  return {
    exact_match: (reference) => (text === cleaned(reference, flavor) ? [] : [`exactly ${quoted(reference)}`]),
    must_include: (entries) =>
      entries
        .map(alternativesOf)
        .filter((alternatives) => !alternatives.some(includes))
        .map((alternatives) => `it to include ${anyOf(alternatives)}${hint(alternatives)}`),
    must_exclude: (entries) => entries.filter(includes).map((entry) => `it not to include ${quoted(entry)}`),
    required_values: (entries) => {
      const number = typeof value === 'number' ? value : integerOf(value.replaceAll(',', ''));
      return entries
        .map((entry) => entry.split(OR))
        .filter((bounds) => number === null || !bounds.some((bound) => meets(number, bound)))
        .map((bounds) => `a ${number === null ? 'whole ' : ''}number ${bounds.join(' or ')}`);
    },
  };
}

function meets(value: number, comparison: string): boolean {
  const [, operator = '', bound] = ONE_COMPARISON.exec(comparison) ?? [];
  return COMPARISONS[operator]?.(value, Number(bound)) ?? false;
}
