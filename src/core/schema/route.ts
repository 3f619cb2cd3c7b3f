import { z } from 'zod';
import { CLICK_TYPES } from '../actions.ts';
import { textSchema } from './common.ts';
import type { ReadingStep } from './reading-task.ts';

export const namedTargetSchema = z
  .strictObject({
    role: textSchema.describe('Accessibility role, such as link, button, textbox, checkbox, combobox or option'),
    name: textSchema.describe('The whole accessible name'),
    nth: z.int().min(1).optional().describe('Which one, from 1, when several on the screen match'),
  })
  .describe('An element that is visible on the screen');

const pointTargetSchema = z
  .strictObject({
    x: z.int().min(0),
    y: z.int().min(0),
    name: textSchema.optional().describe('What is there, for histories and reports'),
  })
  .describe('A pixel, for what an application does not expose');

export const anyTargetSchema = z.union([
  namedTargetSchema.extend({ name: z.string().default('').describe('The whole accessible name, if it has one') }),
  pointTargetSchema,
]);

export type NamedTarget = z.infer<typeof namedTargetSchema>;
export type Target = z.infer<typeof anyTargetSchema>;

const everyStep = {
  visible: z.boolean().optional().describe('False when the step may leave the screen as it was'),
};

type StepOn<T> = { visible?: boolean } & (
  | { action: (typeof CLICK_TYPES)[number] | 'hover'; target: T }
  | { action: 'type'; text: string; target?: T; replace?: boolean }
  | { action: 'key'; keys: string }
  | { action: 'scroll'; dy: number; dx?: number; target?: T }
  | { action: 'drag'; target: T; to: T }
  | { action: 'wait' }
);

const phoneStepSchemas = [
  z.strictObject({ action: z.enum(['back', 'home']), ...everyStep }),
  z.strictObject({
    action: z.literal('open_app'),
    text: textSchema.describe("The app's name or package"),
    ...everyStep,
  }),
] as const;

type PhoneStep = z.infer<(typeof phoneStepSchemas)[number]>;

const addressSchema = textSchema.describe("A path on the site, or an address that starts with a site's placeholder");

const browserStepSchemas = [
  z.strictObject({ action: z.enum(['back', 'forward', 'reload', 'close_tab']), ...everyStep }),
  z.strictObject({ action: z.literal('navigate'), url: addressSchema, ...everyStep }),
  z.strictObject({ action: z.literal('new_tab'), url: addressSchema.optional(), ...everyStep }),
  z.strictObject({ action: z.literal('switch_tab'), index: z.int().min(0).describe('From 0'), ...everyStep }),
] as const;

type BrowserStep = z.infer<(typeof browserStepSchemas)[number]>;

export type RouteStep = StepOn<Target> | PhoneStep | BrowserStep | (ReadingStep & { visible?: boolean });

function stepSchemas<T extends Target>(target: z.ZodType<T>) {
  return [
    z.strictObject({ action: z.enum([...CLICK_TYPES, 'hover']), target, ...everyStep }),
    z
      .strictObject({
        action: z.literal('type'),
        text: z.string(),
        target: target.optional().describe('The field to click first'),
        replace: z.boolean().optional().describe('Clear the field first'),
        ...everyStep,
      })
      .refine(({ text, replace }) => text !== '' || replace, {
        path: ['text'],
        message: 'must not be empty, unless with replace',
      }),
    z.strictObject({ action: z.literal('key'), keys: textSchema.describe('Such as Enter or Control+a'), ...everyStep }),
    z.strictObject({
      action: z.literal('scroll'),
      dy: z.int().describe('Pixels; positive scrolls down'),
      dx: z.int().optional().describe('Pixels; positive scrolls right'),
      target: target.optional().describe('What to point at while scrolling'),
      ...everyStep,
    }),
    z.strictObject({ action: z.literal('drag'), target, to: target, ...everyStep }),
    z.strictObject({ action: z.literal('wait'), ...everyStep }),
  ] as const;
}

export function routeStepSchema<T extends Target>(target: z.ZodType<T>): z.ZodType<StepOn<T>> {
  return z.discriminatedUnion('action', stepSchemas(target));
}

export const phoneRouteStepSchema: z.ZodType<RouteStep> = z.discriminatedUnion('action', [
  ...stepSchemas(anyTargetSchema),
  ...phoneStepSchemas,
]);

export const webRouteStepSchema: z.ZodType<RouteStep> = z.discriminatedUnion('action', [
  ...stepSchemas(
    z.union([namedTargetSchema.extend({ name: z.string().describe('The whole accessible name') }), pointTargetSchema]),
  ),
  ...browserStepSchemas,
]);
