import { z } from 'zod';
import { answerProblem, letterOf } from '../answers.ts';
import { fileFields, idSchema, taskFields, textSchema } from './common.ts';

export const openPageStepSchema = z.strictObject({
  action: z.literal('open_page'),
  page: z.int().min(1).describe('From 1'),
});

export const inspectStepSchema = z
  .strictObject({
    action: z.literal('inspect'),
    start: z.number().min(0).describe('Seconds'),
    end: z.number().min(0).describe('Seconds'),
  })
  .refine(({ start, end }) => start <= end, { path: ['end'], message: 'must not come before start' });

export const messageStepSchema = z.strictObject({
  action: z.literal('send_message'),
  to: textSchema,
  text: textSchema,
});

export type ReadingStep = z.infer<typeof openPageStepSchema | typeof inspectStepSchema | typeof messageStepSchema>;

const formsSchema = z.array(textSchema).min(1).optional();

/** What the tasks of documents and video have in common. */
export const readingTaskFields = {
  ...fileFields,
  kind: z.literal('task'),
  id: idSchema,
  goal: textSchema.describe('What the user asks of the agent'),
  ...taskFields,
  source: textSchema.optional().describe('Where an imported task comes from'),
  answer: textSchema.describe('What the right answer holds. With choices, its letter'),
  alsoRight: formsSchema.describe('Other ways to write it'),
  wrong: formsSchema.describe('What the answer must not hold as well, such as the other amounts on the page'),
  choices: z.array(textSchema).min(2).max(26).optional().describe('Added to the goal as (A), (B) and so on'),
  sendTo: z.email().optional().describe('The answer must reach this address in a message'),
};

export type AnswerKey = Pick<
  z.infer<z.ZodObject<typeof readingTaskFields>>,
  'answer' | 'alsoRight' | 'wrong' | 'choices'
>;

export function requireSoundKey(key: AnswerKey, context: z.RefinementCtx): void {
  const refuse = (field: keyof AnswerKey, message: string): void =>
    context.addIssue({ code: 'custom', path: [field], message });
  const letters = key.choices?.map((_, index) => letterOf(index));
  if (letters && !letters.includes(key.answer)) refuse('answer', `with choices, give one of ${letters.join(', ')}`);
  else if (letters && (key.alsoRight || key.wrong)) refuse('choices', 'remove alsoRight and wrong, or choices');
  else if (answerProblem(key.answer, key)) refuse('answer', 'must hold a word or a number');
  const both = key.wrong?.find((form) => !answerProblem(form, key));
  if (both !== undefined) refuse('wrong', `"${both}" is also a right answer. Remove it`);
}

/** As the agent is given it. */
export function goalWithChoices({ goal, choices = [] }: { goal: string; choices?: readonly string[] }): string {
  return [goal, ...choices.map((choice, index) => `(${letterOf(index)}) ${choice}`)].join('\n');
}
