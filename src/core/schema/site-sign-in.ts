import { z } from 'zod';
import { textSchema } from './common.ts';
import { sitePathSchema } from './site-hook.ts';

const fieldSchema = z
  .strictObject({
    label: textSchema.optional().describe("The field's whole label"),
    css: textSchema.optional().describe('Or a selector'),
    text: z.string().describe('What is typed. It may hold variables'),
    next: textSchema.optional().describe('A button to press after this field, on a form of several pages'),
  })
  .refine(({ label, css }) => (label === undefined) !== (css === undefined), { message: 'give either label or css' });

export const signInSchema = z
  .strictObject({
    path: sitePathSchema.optional().describe('The page with the form'),
    fields: z.array(fieldSchema).min(1).optional(),
    button: textSchema.optional().describe('The name of the button that sends it'),
    proof: z
      .strictObject({ path: sitePathSchema, has: textSchema.optional() })
      .describe('A page that opens with no redirect, and holds this text, only once signed in'),
  })
  .refine(({ path, fields, button }) => new Set([path, fields, button].map(Boolean)).size === 1, {
    message: 'give path, fields and button together, or proof alone for a session from url.storageState',
  })
  .describe('How to sign in, before the episode and out of its sight');

export type SignIn = z.infer<typeof signInSchema>;
