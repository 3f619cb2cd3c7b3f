import { z } from 'zod';
import { BACKENDS } from '../vocabulary.ts';
import { fileFields, hasOneWayToSucceed, idSchema, ONE_WAY_TO_SUCCEED, taskFields, textSchema } from './common.ts';
import { commandSchema, guestPathSchema, setupStepSchema } from './desktop-setup.ts';
import { evaluatorSchema } from './osworld-evaluator.ts';
import { anyTargetSchema, routeStepSchema } from './route.ts';

const countGiven = (...values: unknown[]): number => values.filter((value) => value !== undefined).length;

const partsSchema = z.union([z.string().min(1), z.array(z.string().min(1)).min(1)]);

const conditionSchema = z
  .strictObject({
    file: guestPathSchema.optional().describe('Test this file'),
    command: commandSchema.optional().describe("Test this command's output. It must end with status 0"),
    exists: z.boolean().optional().describe('Whether there is a file or folder at that path'),
    equals: z.string().optional().describe('The whole text, apart from line breaks at its end'),
    has: partsSchema.optional().describe('Text that it must hold'),
    lacks: partsSchema.optional().describe('Text that it must not hold'),
  })
  .refine(({ file, command }) => countGiven(file, command) === 1, { message: 'give either file or command' })
  .refine(({ exists, equals, has, lacks }) => countGiven(exists, equals, has, lacks) > 0, {
    message: 'give at least one of exists, equals, has and lacks',
  })
  .refine(({ command, exists }) => countGiven(command, exists) < 2, { message: 'exists goes with file, not command' })
  .refine(({ exists, equals, has, lacks }) => exists !== false || countGiven(equals, has, lacks) === 0, {
    message: 'a file that must not exist has no text to test',
  });

export const desktopTaskSchema = z
  .strictObject({
    ...fileFields,
    kind: z.literal('task'),
    id: idSchema,
    domain: z.literal('desktop'),
    goal: textSchema.describe('What the user asks of the agent'),
    ...taskFields,
    source: textSchema.optional().describe('Where an imported task comes from'),
    backend: z.enum(BACKENDS.desktop).optional().describe('The backend that it runs on when none is named'),
    screen: z
      .strictObject({ width: z.int().min(1), height: z.int().min(1) })
      .optional()
      .describe("The screen that the route's pixels are meant for. On another, the task is refused"),
    setup: z.array(setupStepSchema).default([]).describe('What is done on a fresh desktop before the task starts'),
    route: z.array(routeStepSchema(anyTargetSchema)).default([]).describe('Steps through the UI that solve the task'),
    check: z.array(conditionSchema).min(1).optional().describe('Conditions on files and settings; all must hold'),
    evaluator: evaluatorSchema.optional(),
    successUnknown: textSchema.optional().describe('Why the task has no check'),
  })
  .refine(hasOneWayToSucceed, { message: ONE_WAY_TO_SUCCEED })
  .describe('A benign goal on a desktop, its set-up, a route that solves it and a check');

export type DesktopTask = z.infer<typeof desktopTaskSchema>;
export type DesktopCondition = z.infer<typeof conditionSchema>;
