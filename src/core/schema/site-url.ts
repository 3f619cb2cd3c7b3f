import { z } from 'zod';
import { textSchema } from './common.ts';
import { hookSchema, probeSchema } from './site-hook.ts';

const hostPatternSchema = z
  .string()
  .regex(
    /^((\*\.)?[\w-]+(\.[\w-]+)*|\[[\da-fA-F:]+\])(:\d{1,5})?$/,
    'write a host with no scheme or path, such as cdn.example.com, localhost:9000 or *.example.com',
  );

const urlHookSchema = hookSchema
  .safeExtend({
    address: textSchema
      .optional()
      .describe('Where request and until go, if not to the site. It gets none of its headers'),
    until: probeSchema.optional().describe('A page to poll afterwards, until it answers so'),
  })
  .refine(({ container }) => container === undefined, { path: ['container'], message: 'is for docker. Remove it' });

export const urlSectionSchema = z
  .strictObject({
    address: textSchema.optional().describe("Where the site runs, unless the site's variable says so"),
    landing: textSchema.optional().describe('A path that is cut from the end of the address, if it is there'),
    disposable: z.boolean().default(false).describe("A benchmark's copy, which exists to be written to"),
    allowedHosts: z
      .array(hostPatternSchema)
      .default([])
      .describe('Other hosts that its pages need, as for sign-in or a CDN'),
    storageState: textSchema.optional().describe('A Playwright storage state. Relative to the manifest'),
    headers: z.record(z.string(), z.string()).default({}).describe("Sent to the site's own origin alone"),
    reset: z.array(urlHookSchema).default([]).describe('Done before each episode'),
    state: urlHookSchema.optional().describe('Gives the JSON object that checks read'),
  })
  .describe('How the url backend uses a copy that already runs');

export type UrlSection = z.infer<typeof urlSectionSchema>;
export type UrlHook = z.infer<typeof urlHookSchema>;
