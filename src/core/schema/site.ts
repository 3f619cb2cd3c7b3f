import { z } from 'zod';
import { fileFields, idSchema, textSchema } from './common.ts';
import { dockerSectionSchema } from './site-docker.ts';
import { probeSchema } from './site-hook.ts';
import { signInSchema } from './site-sign-in.ts';
import { trialSchema } from './site-trial.ts';
import { urlSectionSchema } from './site-url.ts';
import { SITES } from './web-task.ts';

const hostSchema = z
  .string()
  .regex(/^[a-z0-9-]+(\.[a-z0-9-]+)+$/, 'write a host name in lower case, with no scheme or port, such as wiki.test');

export const siteSchema = z
  .strictObject({
    ...fileFields,
    kind: z.literal('site'),
    id: idSchema,
    description: textSchema.optional(),
    bundled: z.enum(SITES).optional().describe('The bundled site that this is. The embedded backend serves it'),
    host: hostSchema.optional().describe('The name under which the browser sees its container. Default: ID.test'),
    variable: z
      .string()
      .regex(/^[A-Z][A-Z0-9_]*$/, 'use capitals, digits and "_", such as STAGING')
      .optional()
      .describe(
        'Holds its address on the url backend, and is its placeholder as __NAME__. Default: the id in capitals',
      ),
    aliases: z.array(hostSchema).default([]).describe('Names that lead to this site, and never to their real owner'),
    readOnly: z.boolean().default(false).describe('Nothing can change it, so episodes share one copy'),
    ready: probeSchema.prefault({}),
    settleSeconds: z
      .number()
      .positive()
      .max(120)
      .optional()
      .describe('How long a page may take to come to rest before it is read as it is. Default: 10'),
    signIn: signInSchema.optional(),
    docker: dockerSectionSchema.optional(),
    url: urlSectionSchema.optional(),
    trial: trialSchema.optional(),
  })
  .refine(({ bundled, docker, url }) => Boolean(bundled ?? docker ?? url), {
    message: 'say how the site runs: give docker, url or both',
  })
  .describe('A web site: how it starts, when it is ready, how it signs in and how it resets');

export type SiteManifest = z.infer<typeof siteSchema>;
