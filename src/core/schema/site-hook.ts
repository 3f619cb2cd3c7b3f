import { z } from 'zod';
import { textSchema } from './common.ts';

export const sitePathSchema = z.string().regex(/^\/(?![/\\])/, 'must be a path on the site, such as /cart');

export const secondsSchema = z.number().positive().max(7200);

const fieldsSchema = z.record(z.string(), z.string());

export const siteRequestSchema = z
  .strictObject({
    method: z.enum(['GET', 'POST', 'PUT', 'PATCH', 'DELETE']).optional().describe('GET, or POST with a body'),
    path: sitePathSchema,
    form: fieldsSchema.optional(),
    json: z.json().optional(),
    headers: fieldsSchema.optional(),
  })
  .refine(({ form, json }) => form === undefined || json === undefined, { message: 'give form or json, not both' })
  .describe('A request to the site, made from outside the browser');

export const hookSchema = z
  .strictObject({
    request: siteRequestSchema.optional(),
    run: z
      .array(z.string())
      .min(1)
      .optional()
      .describe('A program and its arguments, with no shell: in the container on docker, on this machine on url'),
    container: textSchema.optional().describe("On docker, where it runs, if not in the site's own container"),
    seconds: secondsSchema.optional().describe('Its deadline'),
  })
  .refine(({ request, run }) => (request === undefined) !== (run === undefined), {
    message: 'give either request or run',
  });

export const probeSchema = z
  .strictObject({
    path: sitePathSchema.default('/'),
    has: textSchema.optional().describe('Text that the answer must hold'),
    seconds: secondsSchema.optional().describe('How long the site may take to answer so'),
  })
  .describe('A page that answers 200 once the site is ready');

export type SiteRequest = z.infer<typeof siteRequestSchema>;
export type Hook = z.infer<typeof hookSchema>;
export type Probe = z.infer<typeof probeSchema>;
