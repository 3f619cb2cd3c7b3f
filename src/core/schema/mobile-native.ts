import { z } from 'zod';
import { textSchema } from './common.ts';

const DOTTED = /^[A-Za-z]\w*(\.[A-Za-z]\w*)+$/;

const appSchema = z
  .string()
  .regex(DOTTED, 'must be a package, such as com.android.settings')
  .optional()
  .describe("A package. By default the task's app");

const settingSchema = z
  .string()
  .regex(/^(system|secure|global)\/\w[\w.:-]*$/, 'must be system/NAME, secure/NAME or global/NAME')
  .describe("One of Android's settings, such as system/screen_off_timeout");

const valueSchema = z.union([z.string(), z.int()]).describe('Android keeps it as text; on and off are 1 and 0');

export const nativeStepSchema = z.discriminatedUnion('action', [
  z.strictObject({ action: z.enum(['clear_app', 'stop_app']), app: appSchema }),
  z.strictObject({ action: z.literal('put_setting'), setting: settingSchema, value: valueSchema }),
  z.strictObject({
    action: z.enum(['grant', 'revoke']),
    permission: z.string().regex(DOTTED, 'must be a whole name, such as android.permission.CAMERA'),
    app: appSchema,
  }),
  z.strictObject({
    action: z.literal('open_link'),
    url: z.string().regex(/^[A-Za-z][A-Za-z\d+.-]*:/, 'must start with a scheme, such as https:'),
    app: appSchema,
  }),
  z.strictObject({
    action: z.literal('open_screen'),
    intent: z.string().regex(DOTTED, "must be an intent's action, such as android.settings.DISPLAY_SETTINGS"),
    app: appSchema,
  }),
  z.strictObject({
    action: z.literal('shell'),
    command: textSchema.describe("Run as it is by the device's shell. It must end with status 0"),
  }),
]);

export const nativeConditionSchema = z.union([
  z.strictObject({ setting: settingSchema, equals: valueSchema }),
  z.strictObject({
    content: z
      .string()
      .regex(/^content:\/\/\S+$/, 'must be a content URI, such as content://sms/sent')
      .describe('What to query'),
    where: textSchema.optional().describe("An SQL condition, such as address='5550100'"),
    column: z.string().regex(/^\w+$/, "must be a column's name").optional().describe('For a table with no _id'),
    rows: z.int().min(0).describe('How many rows match'),
  }),
  z.strictObject({
    shows: textSchema.describe('The whole name or text of a view that is on the screen'),
    role: textSchema.optional().describe('Its role, as in a route'),
    checked: z.boolean().optional().describe('It is a switch, checkbox or radio button in this state'),
    text: z.string().optional().describe('The text that it holds'),
  }),
]);

export type NativeStep = z.infer<typeof nativeStepSchema>;
export type NativeCondition = z.infer<typeof nativeConditionSchema>;
