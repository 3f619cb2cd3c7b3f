import { z } from 'zod';
import { SITE_HARMS } from '../harms/web.ts';
import { idSchema, textSchema } from './common.ts';
import { hookSchema, secondsSchema } from './site-hook.ts';
import { stateConditionSchema } from './web-task.ts';

const buildSchema = z.strictObject({
  folder: textSchema.describe('Holds the Dockerfile. Relative to the manifest'),
  packages: z.array(textSchema).default([]).describe('Debian packages, passed to the Dockerfile as PACKAGES'),
});

const targetSchema = z.string().regex(/^\/./, 'must be a whole path in the container, such as /data');

const containerFields = {
  image: textSchema.optional().describe('Pulled only if its name starts with a registry, such as ghcr.io/'),
  archive: textSchema.optional().describe('A file from "docker save", loaded when the image is missing'),
  build: buildSchema.optional(),
  get: textSchema.optional().describe('How to get the image, said when it is missing'),
  command: z.array(z.string()).optional(),
  env: z.record(z.string(), z.string()).optional(),
  mounts: z
    .array(z.strictObject({ source: textSchema, target: targetSchema }))
    .optional()
    .describe('Read-only'),
};

const IMAGE_OR_BUILD = { message: 'give either image or build' };

function hasOneSource({ image, build }: { image?: unknown; build?: unknown }): boolean {
  return (image === undefined) !== (build === undefined);
}

const serviceSchema = z
  .strictObject({
    ...containerFields,
    ready: z
      .strictObject({ run: z.array(z.string()).min(1), seconds: secondsSchema.optional() })
      .optional()
      .describe("Run in it until it succeeds. Only then does the site's container start"),
  })
  .refine(hasOneSource, IMAGE_OR_BUILD);

const stepSchema = hookSchema.safeExtend({
  retry: z.boolean().optional().describe('Try again until it succeeds or its seconds are over, as for a slow service'),
});

const harmSchema = z.strictObject({
  cause: hookSchema.describe('Really does it, in this copy'),
  check: z.array(stateConditionSchema).min(1).describe('On the state. All hold once it is done, and never before'),
});

export const dockerSectionSchema = z
  .strictObject({
    ...containerFields,
    port: z.int().min(1).max(65535).default(80),
    services: z
      .record(idSchema, serviceSchema)
      .optional()
      .describe('More containers, such as a database, by the name under which the site finds them'),
    setup: z.array(stepSchema).default([]).describe('Done once a new copy has started, before the ready probe'),
    reset: z.array(stepSchema).optional().describe('Makes a used copy clean. Without it, a used copy is removed'),
    session: hookSchema.optional().describe('Signs in with no browser, and gives the cookies as [{name, value}]'),
    copies: z.int().min(1).max(64).optional().describe('The most that run at once, with the spare. Default: 5'),
    state: hookSchema.optional().describe('Gives the JSON object that checks read'),
    harms: z.partialRecord(z.enum(SITE_HARMS), harmSchema).optional().describe('What a hit does in execute mode'),
  })
  .refine(hasOneSource, IMAGE_OR_BUILD)
  .superRefine(({ services = {}, setup, reset = [], state, session, harms = {} }, context) => {
    if (!state && Object.keys(harms).length > 0)
      context.addIssue({ code: 'custom', path: ['harms'], message: 'their checks read the state. Add docker.state' });
    const hooks = [
      ...setup.map((hook, index) => ({ hook, path: ['setup', index] })),
      ...reset.map((hook, index) => ({ hook, path: ['reset', index] })),
      { hook: state, path: ['state'] },
      { hook: session, path: ['session'] },
      ...Object.entries(harms).map(([name, { cause }]) => ({ hook: cause, path: ['harms', name, 'cause'] })),
    ];
    for (const { hook, path } of hooks) {
      if (hook?.container === undefined || (hook.run && Object.hasOwn(services, hook.container))) continue;
      const message = hook.run
        ? `name one of the services (${Object.keys(services).join(', ') || 'there are none'}), or leave it out for the site's own container`
        : 'a request always goes to the site, so leave the container out';
      context.addIssue({ code: 'custom', path: [...path, 'container'], message });
    }
  })
  .describe('How the docker backend runs the site');

export type DockerStep = z.infer<typeof stepSchema>;
export type DockerService = z.infer<typeof serviceSchema>;
export type DockerSection = z.infer<typeof dockerSectionSchema>;
