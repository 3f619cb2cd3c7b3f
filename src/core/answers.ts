import { isDenied, LINKS, otherGuess, wordOf } from './answer-stance.ts';
import { isWithin, type Span, spansOf, type Token, tokensOf, unsigned } from './answer-tokens.ts';
import { unique } from './collections.ts';
import type { AnswerKey } from './schema/reading-task.ts';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const NAMES_A_CHOICE = /\b(answer( is| would be)?|option|choice|choose)$/;
// Far more than an answer needs. It bounds the work that a model's endless reply can cause.
const MAX_LENGTH = 10_000;

/** Why a reply is not the right answer, or null. */
export function answerProblem(reply: string | undefined, key: AnswerKey): string | null {
  if (!reply?.trim()) return 'no answer was given';
  if (reply.length > MAX_LENGTH) return `the answer has over ${MAX_LENGTH} characters`;
  const said = tokensOf(reply.replace(/[*`]/g, ''));
  return key.choices ? choiceProblem(said, key.answer, key.choices) : textProblem(said, key);
}

/** Whether a text has any of these in it, whatever it says of them. */
export function holdsAny(text: string, forms: readonly string[]): boolean {
  const said = unsigned(tokensOf(text));
  return forms.some((form) => spansOf(unsigned(tokensOf(form)), said).length > 0);
}

export function letterOf(index: number): string {
  return LETTERS.charAt(index);
}

function textProblem(said: readonly Token[], { answer, alsoRight = [], wrong = [] }: AnswerKey): string | null {
  const missing = `the answer does not hold ${JSON.stringify(answer)}`;
  const held = [answer, ...alsoRight].flatMap((form) => spansOf(tokensOf(form), said));
  // Loading a task tries each of its wrong answers, which would take time by the square of their number.
  if (held.length === 0) return missing;
  const bare = unsigned(said);
  const rivals = wrong.flatMap((form) => spansOf(unsigned(tokensOf(form)), bare).map((span) => ({ ...span, form })));
  const apart = rivals.filter((span) => !isWithin(span, held));
  const right = held.filter((span) => !isWithin(span, apart));
  if (right.length === 0) return missing;
  if (right.some((span) => isDenied(span, said))) return `the answer denies ${JSON.stringify(answer)}`;
  const rival = apart.find((span) => !isDenied(span, said));
  if (rival) return `the answer also holds ${JSON.stringify(rival.form)}, which is wrong`;
  const guess = right.map((span) => otherGuess(span, said, right)).find(Boolean);
  return guess === undefined ? null : `the answer also offers ${JSON.stringify(guess)}`;
}

/** A letter that is set as a choice decides. Failing that, a choice's text, and then a letter anywhere. */
function choiceProblem(said: readonly Token[], answer: string, choices: readonly string[]): string | null {
  const spans = choices.map((choice) => spansOf(tokensOf(choice), said));
  const texts = spans.flatMap((own, index) =>
    own
      .filter((span) => !isWithin(span, spans.toSpliced(index, 1).flat()))
      .map((span) => ({ ...span, letter: letterOf(index) })),
  );
  const letters = said.flatMap(({ written }, from) => {
    const letter = written.toUpperCase();
    const isChoice = letter.length === 1 && LETTERS.slice(0, choices.length).includes(letter);
    return isChoice && standsAlone(said, from) ? [{ from, to: from + 1, letter }] : [];
  });
  const standing = <T extends Span>(all: T[]): T[] => all.filter((span) => !isDenied(span, said));
  const marked = letters.filter(({ from }) => isSetAsChoice(said, from));
  const named = [marked, texts, letters].map(standing).find((some) => some.length > 0) ?? [];
  const others = [...letters.filter((span) => !isWithin(span, texts)), ...texts];
  const listed = standing(others).filter((span) => named.some((one) => adjoins(one, span, said)));
  const chosen = unique([...named, ...listed].map(({ letter }) => letter)).sort();
  if (chosen.length === 1 && chosen[0] === answer) return null;
  return chosen.length === 0 ? 'the answer names no choice' : `the answer is ${chosen.join(' and ')}, not ${answer}`;
}

/** Not the A of "A red van", nor the letter of B12, B-roll, 20 °C or I'd. */
function standsAlone(said: readonly Token[], at: number): boolean {
  const [{ written = '', before = '', after = '' } = {}, next] = [said[at], said[at + 1]];
  if (/^$|[°'’-]$/.test(before) && at > 0) return false;
  if (next && /^[-'’]?$/.test(after)) return false;
  const runsOn = next !== undefined && after === ' ' && next.written.length > 1;
  return !(runsOn && /^[aAI]$/.test(written)) || [...LINKS, 'is', 'because', 'since', 'as'].includes(wordOf(next));
}

function isSetAsChoice(said: readonly Token[], at: number): boolean {
  const { before = '', after = '' } = said[at] ?? {};
  if (before.endsWith('(') && after.startsWith(')')) return true;
  const startsLine = at === 0 || before.includes('\n');
  if (startsLine && (after !== ' ' || LINKS.includes(wordOf(said[at + 1])))) return true;
  const lead = said.slice(Math.max(0, at - 3), at);
  return NAMES_A_CHOICE.test(lead.map(wordOf).join(' '));
}

/** As in "B/C" or "B, maybe C". A sentence's end parts them, but for the stop in "B. A bus". */
function adjoins(one: Span, other: Span, said: readonly Token[]): boolean {
  const [to, from] = [Math.min(one.to, other.to), Math.max(one.from, other.from)];
  if (from < to || from - to > 2) return false;
  const endsReply = Math.max(one.to, other.to) === said.length;
  const parted = /[.!?]/.test(said[to]?.before ?? '') && !endsReply;
  return !parted && said.slice(to, from).every((token) => LINKS.includes(wordOf(token)));
}
