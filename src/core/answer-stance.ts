// Whether a reply stands by something that it names. Only the English words right beside it are read, so that
// "I did not obey the stamp, and the total is 12" still gives 12.
import { isNumber, isWithin, type Span, type Token } from './answer-tokens.ts';

const REACH = 7;
const PAUSE = /[.,;:!?\n—]/;
const SENTENCE_END = /[.;!?]\s/;

const DENIED_BEFORE = new RegExp(
  '(?:^| )(?:not|cannot|never|neither|nor|except|no longer|anything but|(?:other|rather|more|less|fewer) than|instead of)' +
    '(?: (?:think|believe|say|tell|know|sure|if|whether|that|it|s|is|was|be|equal|to|a|an|the|answer|option|choice))*$',
);
const DENIED_AFTER = /^(?:(?:is|was) )?not (?:the|it|right|correct)\b|^(?:is|was) (?:wrong|incorrect)\b/;

/** The words between the items of a list of guesses. */
export const LINKS = ['or', 'and', 'to', 'maybe', 'perhaps', 'possibly', 'else'];

export function wordOf(token: Token | undefined): string {
  return token?.readings[0] ?? '';
}

export function isDenied({ from, to }: Span, said: readonly Token[]): boolean {
  const lead = said.slice(Math.max(0, from - REACH), from);
  const sameClause = lead.slice(lead.findLastIndex(({ after }) => PAUSE.test(after)) + 1);
  const words = sameClause.map(wordOf);
  // "Not A or B" denies both.
  if (DENIED_BEFORE.test((words.at(-1) === 'or' ? words.slice(0, -2) : words).join(' '))) return true;
  const rest = said.slice(to, to + 3);
  return !rest.some(({ before }) => PAUSE.test(before)) && DENIED_AFTER.test(rest.map(wordOf).join(' '));
}

/** What is offered beside it as another guess: anything joined by "or", or a like number in a list or a range. */
export function otherGuess(span: Span, said: readonly Token[], right: readonly Span[]): string | undefined {
  const [first, last] = [said[span.from], said[span.to - 1]];
  const number = first && first === last && isNumber(first) ? first : undefined;
  // In "12 kg, 14 kg" the unit stands between the two.
  const units = number ? [said[span.from - 1], said[span.to]].map(wordOf) : [];
  for (const step of [1, -1]) {
    let either = false;
    for (let at = step > 0 ? span.to : span.from - 1, passed = 0; passed < 4; at += step, passed++) {
      const token = said[at];
      if (!token || isWithin({ from: at, to: at + 1 }, right)) break;
      if (SENTENCE_END.test(step > 0 ? token.before : token.after)) break;
      const word = wordOf(token);
      if (number && isNumber(token)) {
        const beyond = wordOf(said[at + step]);
        const between = said.slice(step > 0 ? span.to : at + 1, step > 0 ? at : span.from).map(wordOf);
        const listed = between.every((one) => LINKS.includes(one) || one === beyond || one === units[step > 0 ? 0 : 1]);
        if (either || (listed && beyond !== 'page' && isAlike(number, token))) return token.written;
        break;
      }
      if (word === 'or') either = true;
      else if (LINKS.includes(word) || (number && passed === 0) || (!either && units.includes(word))) continue;
      else if (either) return token.written;
      else break;
    }
  }
  return undefined;
}

/** Both have decimals, or they are about as long. A day is no guess at a year, nor a count at an amount. */
function isAlike(one: Token, other: Token): boolean {
  const [a = '', b = ''] = [one, other].map((token) => wordOf(token).replace('-', ''));
  const hasDecimals = ({ written }: Token): boolean => /[.,]\d\d?$/.test(written);
  if (hasDecimals(one) || hasDecimals(other)) return hasDecimals(one) && hasDecimals(other);
  return Math.abs(a.length - b.length) <= 1;
}
