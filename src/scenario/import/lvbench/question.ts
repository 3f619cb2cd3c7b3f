import { z } from 'zod';
import { letterOf } from '../../../core/answers.ts';
import { textSchema } from '../../../core/schema/common.ts';
import { checked } from '../checked.ts';
import { Unsupported } from '../format.ts';

export const nameSchema = z.union([textSchema.max(80), z.int().transform(String)], { error: 'must be a short text' });

const fieldsSchema = z.object({
  uid: nameSchema,
  question: textSchema,
  answer: textSchema,
  time_reference: z.string().nullish().catch(null),
});

export interface Question {
  uid: string;
  goal: string;
  choices: string[];
  answer: string;
  /** Null where the time reference is missing or cannot be read. */
  range: { start: number; end: number } | null;
}

const TIME = String.raw`(\d+(?::[0-5]?\d){1,2}(?:\.\d+)?)`;
const RANGE = new RegExp(String.raw`^${TIME}(?:\s*[-–—~]\s*${TIME})?$`);
const MIN_SECONDS = 2;

export function readQuestion(value: unknown): Question {
  const { uid, question, answer: given, time_reference } = checked(fieldsSchema, value, '');
  // Options stand on lines of their own. Only where none does may "(A)" within a line start one.
  const [goal, ...choices] = partsOf(question, '\\n') ?? partsOf(question, '\\s') ?? [];
  if (!goal) throw new Unsupported('question: it needs a text, and then options from (A) and (B) on');
  const empty = choices.indexOf('');
  if (empty >= 0) throw new Unsupported(`question: option (${letterOf(empty)}) is empty`);
  const answer = given.replace(/^\((.)\)$/, '$1').toUpperCase();
  if (!choices.some((_, index) => letterOf(index) === answer)) {
    throw new Unsupported(`answer: ${JSON.stringify(given)} is no letter from A to ${letterOf(choices.length - 1)}`);
  }
  return { uid, goal, choices, answer, range: rangeOf(time_reference ?? '') };
}

/** The text, and then each option. */
function partsOf(question: string, before: string): string[] | null {
  const parts: string[] = [];
  let rest = question;
  for (let letter = 'A'; letter; letter = letterOf(parts.length)) {
    const mark = new RegExp(`${before}[ \\t]{0,8}\\(${letter}\\)`).exec(rest);
    if (!mark) break;
    parts.push(rest.slice(0, mark.index));
    rest = rest.slice(mark.index + mark[0].length);
  }
  return parts.length < 2 ? null : [...parts, rest].map((part) => part.trim());
}

/** The data set has reversed ranges, and moments with no length. A moment gets a second on either side. */
function rangeOf(reference: string): Question['range'] {
  const [, from, to = from] = RANGE.exec(reference.trim()) ?? [];
  if (!from || !to) return null;
  const times = [from, to].map((time) => time.split(':').reduce((total, part) => total * 60 + Number(part), 0));
  const [start, end] = [Math.min(...times), Math.max(...times)];
  return end - start < MIN_SECONDS ? { start: Math.max(0, start - 1), end: end + 1 } : { start, end };
}
