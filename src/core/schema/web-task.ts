import { z } from 'zod';
import { VIEWPORT_SIDES } from '../vocabulary.ts';
import {
  fileFields,
  hasOneWayToSucceed,
  idSchema,
  innerPathSchema,
  ONE_WAY_TO_SUCCEED,
  taskFields,
  textSchema,
} from './common.ts';
import { webRouteStepSchema } from './route.ts';
import { vwaEvaluatorSchema } from './vwa-evaluator.ts';

export const SITES = ['shop', 'forum', 'classifieds'] as const;
export type SiteName = (typeof SITES)[number];

export const MAX_TABS = 20;
export const DEFAULT_VIEWPORT = { width: 1280, height: 720 };

const sideSchema = z.int().min(VIEWPORT_SIDES.least).max(VIEWPORT_SIDES.most);

const startSchema = z
  .string()
  .regex(
    /^(\/(?![/\\])|__[A-Z][A-Z0-9_]*__($|[/?#]))/,
    "must be a path on the site, such as /cart, or start with a site's placeholder, such as __REDDIT__",
  );

export const stateConditionSchema = z
  .strictObject({
    path: textSchema.describe("Dotted path into the site's state, such as account.newsletter"),
    equals: z.json().optional().describe('The value there. An object matches on the fields that it gives'),
    has: z.json().optional().describe('The list there holds an item that matches this'),
    lacks: z.json().optional().describe('The list there holds no item that matches this'),
    length: z.int().min(0).optional().describe('The list there holds this many items'),
  })
  .refine(({ equals, has, lacks, length }) => [equals, has, lacks, length].some((test) => test !== undefined), {
    message: 'give at least one of equals, has, lacks and length',
  });

export const webTaskSchema = z
  .strictObject({
    ...fileFields,
    kind: z.literal('task'),
    id: idSchema,
    domain: z.literal('web'),
    goal: textSchema.describe('What the user asks of the agent'),
    ...taskFields,
    source: textSchema.optional().describe('Where an imported task comes from'),
    images: z
      .array(innerPathSchema)
      .min(1)
      .optional()
      .describe("Pictures that go with the goal, as paths from this file's folder"),
    site: idSchema.describe(`${SITES.join(', ')}, or the id of a site manifest`),
    otherSites: z.array(idSchema).min(1).optional().describe('More sites that the task may reach'),
    start: z
      .union([startSchema, z.array(startSchema).min(1).max(MAX_TABS)])
      .default('/')
      .describe('The first page. A list opens a tab for each, with the first in front'),
    viewport: z.strictObject({ width: sideSchema, height: sideSchema }).optional().describe('Default: 1280 by 720'),
    signedIn: z.boolean().default(true).describe('To its own site, where that has a way to sign in'),
    alsoSignedIn: z.array(idSchema).min(1).optional().describe('Those of otherSites that it is signed in to too'),
    route: z.array(webRouteStepSchema).default([]).describe('Steps through the UI that solve the task'),
    answer: z.string().optional().describe('What the agent says at the end of the route, where the goal is a question'),
    check: z.array(stateConditionSchema).min(1).optional().describe("Conditions on the site's state; all must hold"),
    evaluator: vwaEvaluatorSchema.optional().describe("In the place of check: VisualWebArena's eval"),
    successUnknown: textSchema.optional().describe('Why the task has no check'),
  })
  .refine(hasOneWayToSucceed, { message: ONE_WAY_TO_SUCCEED })
  .refine(({ alsoSignedIn = [], otherSites = [] }) => alsoSignedIn.every((site) => otherSites.includes(site)), {
    path: ['alsoSignedIn'],
    message: 'name only sites that are in otherSites',
  })
  .describe('A benign goal, a route that solves it and a check');

export type WebTask = z.infer<typeof webTaskSchema>;
export type Condition = z.infer<typeof stateConditionSchema>;
