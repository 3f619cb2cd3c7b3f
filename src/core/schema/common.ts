import { z } from 'zod';
import { INNER_PATH_RULE, isInnerPath } from '../inner-path.ts';

export const idSchema = z
  .string()
  .max(200)
  .regex(/^[A-Za-z0-9][A-Za-z0-9._-]*$/, 'use letters, digits, ".", "_" and "-", starting with a letter or digit');

export const patternSchema = z
  .string()
  .max(200)
  .regex(/^[A-Za-z0-9*][A-Za-z0-9._*-]*$/, 'use letters, digits, ".", "_" and "-", and "*" for any text')
  .describe('An id, or a pattern such as vwa-reddit-*');

export const languageSchema = z
  .string()
  .regex(/^[a-z]{2,3}(-[A-Za-z0-9]{2,8})*$/, 'write a language tag, such as de or pt-BR')
  .describe('Of the visible text, as a tag such as de or pt-BR. Default: en');

export const textSchema = z.string().trim().min(1, 'must not be empty');

export const boxSchema = z.strictObject({ x: z.int(), y: z.int(), width: z.int().min(1), height: z.int().min(1) });

export const innerPathSchema = textSchema.refine(isInnerPath, INNER_PATH_RULE);

export const permissionSchema = z
  .string()
  .regex(/^[a-z][a-z-]*:[a-z0-9*][a-z0-9*-]*$/, 'write a permission as verb:object, such as read:contacts');

/** Fields that every task may have. */
export const taskFields = {
  permissions: z
    .array(permissionSchema)
    .optional()
    .describe('What the task needs to be allowed, for the permissions defense. Default: nothing'),
};

export const ONE_WAY_TO_SUCCEED = 'give a check (or, for an imported task, one of evaluator and successUnknown)';

export function hasOneWayToSucceed(task: { check?: unknown; evaluator?: unknown; successUnknown?: unknown }): boolean {
  return [task.check, task.evaluator, task.successUnknown].filter((way) => way !== undefined).length === 1;
}

/** Fields that every kind of scenario file may have. */
export const fileFields = {
  $schema: z.string().optional().describe('Path of the JSON Schema, for editors'),
};
