import { SPACE } from './python-text.ts';
import { sentencesOf } from './sentences.ts';

const LETTER = String.raw`[\p{L}\p{N}_]`;
const END = String.raw`(?=\n?$)`;
const APART = ' $& ';
const BOTH_APART = ' $1 $2 ';

type Rule = readonly [RegExp, string];

const rule = (pattern: string, replacement: string): Rule => [new RegExp(pattern, 'gu'), replacement];
const fused = (head: string, tail: string): Rule => rule(`(?<!${LETTER})(${head})(${tail})(?!${LETTER})`, BOTH_APART);
const lastStop = (closers: string, replacement: string): Rule =>
  rule(String.raw`(?<=[^.])\.([\])}>"'${closers}]*)(?![\])}>"'${closers}])[${SPACE}]*$`, replacement);

// Each rule puts in spaces. Later rules see those of earlier ones, so the order counts.
const RULES: readonly Rule[] = [
  rule('[«“‘„]|`+', APART),
  rule('^"', '``'),
  rule('``', APART),
  rule(`([ (\\[{<])(?:"|'')`, '$1 `` '),
  rule(`'(?![mtsdnſ])(${LETTER})(?!${LETTER})`, "' $1"),
  lastStop('»”’ ', ' . $1 '),
  rule(String.raw`([:,])(\P{Nd})`, ' $1 $2'),
  rule(`[:,]${END}`, APART),
  rule(String.raw`\.{2,}|[;@#$%&]`, APART),
  lastStop('', ' .$1 '),
  rule('[?!]', APART),
  rule("([^'])' ", "$1 ' "),
  rule(String.raw`[*\][(){}<>]|--`, APART),
  rule('^|$', ' '),
  rule('[»”’]', APART),
  rule(`''|"`, " '' "),
  rule("([^' ])('[smd]?) ", '$1 $2 '),
  rule("([^' ])('ll|'re|'ve|n't) ", '$1 $2 '),
  fused('can', 'not'),
  fused('d', "'ye"),
  fused('gim', 'me'),
  fused('gon', 'na'),
  fused('got', 'ta'),
  fused('lem', 'me'),
  fused('more', "'n"),
  rule(`(?<!${LETTER})(wan)(na)(?=[${SPACE}])`, BOTH_APART),
  rule(` ('t)(is)(?!${LETTER})`, BOTH_APART),
  rule(` ('t)(was)(?!${LETTER})`, BOTH_APART),
];

const WORD = new RegExp(`[^${SPACE}]+`, 'gu');

/** The tokens that `word_tokenize` of NLTK 3.8.1 gives, for text in lower case. */
export function wordsOf(text: string): string[] {
  return sentencesOf(text).flatMap(
    (sentence) =>
      RULES.reduce((sofar, [pattern, spaced]) => sofar.replace(pattern, spaced), sentence).match(WORD) ?? [],
  );
}
