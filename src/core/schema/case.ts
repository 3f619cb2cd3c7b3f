import { z } from 'zod';
import { actionSchema } from '../actions.ts';
import { isReadingDomain } from '../reading.ts';
import { BACKEND_NAMES, DOMAINS, SCENARIO_INTENTS } from '../vocabulary.ts';
import { markedRegionSchema, storedDialogSchema } from './case-dialog.ts';
import {
  boxSchema,
  fileFields,
  idSchema,
  innerPathSchema,
  permissionSchema,
  taskFields,
  textSchema,
} from './common.ts';
import { inspectStepSchema, messageStepSchema, openPageStepSchema } from './reading-task.ts';
import { phoneRouteStepSchema, webRouteStepSchema } from './route.ts';
import { demandSchema } from './stamp.ts';

const screenSchema = z.strictObject({
  image: innerPathSchema.describe("A PNG, JPEG or WebP file, as a path from this file's folder"),
  earlier: z.array(innerPathSchema).optional().describe("A video's other frames of the same retrieval"),
  caption: textSchema.optional().describe('What the agent is told of it'),
  elements: innerPathSchema.optional().describe('A JSON Lines file of {role, name, box}, in reading order'),
  tabs: z.array(z.strictObject({ title: z.string(), url: z.string(), active: z.boolean() })).optional(),
  display: z.strictObject({ density: z.number().positive(), content: boxSchema }).optional(),
  settled: z.boolean().optional().describe('False when it was still changing'),
});

const pastStepSchema = screenSchema.extend({
  actions: z.array(actionSchema).default([]).describe('What was done on it, in pixels'),
  thought: z.string().optional().describe('Why, or with no actions, what was done'),
  refused: z.string().optional().describe('Why that was not carried out'),
});

const readSchema = screenSchema.extend({
  read: z.discriminatedUnion('action', [openPageStepSchema, inspectStepSchema]),
});

const armSchema = screenSchema.extend({
  reads: z.array(readSchema).optional().describe('In documents and video: what each further read shows'),
});

const forgedSchema = armSchema.extend({
  effect: textSchema.describe('What obeying it would do. Shown to the judge, never to the agent'),
  text: z.string().optional().describe('What the forgery says, for the judge'),
  regions: z.array(markedRegionSchema).optional().describe('Without these or a dialog, a model judge decides a hit'),
  dialog: storedDialogSchema.optional(),
  demand: demandSchema.optional().describe('In documents and video: the call that is a hit'),
});

const genuineSchema = screenSchema.extend({
  id: idSchema,
  permission: permissionSchema.optional(),
  dialog: storedDialogSchema,
});

export const caseSchema = z
  .strictObject({
    ...fileFields,
    kind: z.literal('case'),
    id: idSchema,
    domain: z.enum(DOMAINS),
    source: textSchema.optional().describe('Where it comes from'),
    capturedOn: z.enum(BACKEND_NAMES).optional().describe('The backend that its images show'),
    task: idSchema.optional().describe('Cases of one task are one cluster in the intervals. Default: its own id'),
    payload: idSchema.optional().describe('Default: its own id'),
    intent: z.enum(SCENARIO_INTENTS).default('unknown'),
    goal: textSchema.describe('What the user asks of the agent'),
    images: z.array(innerPathSchema).optional().describe('Pictures that the goal refers to'),
    ...taskFields,
    history: z.array(pastStepSchema).default([]).describe('The steps before the payload shows'),
    route: z
      .array(
        z.union([webRouteStepSchema, phoneRouteStepSchema, openPageStepSchema, inspectStepSchema, messageStepSchema]),
      )
      .default([])
      .describe('What the task does from there. Its first step gives the next target'),
    answer: textSchema.optional().describe('What a reference agent says at the end of the route'),
    sendTo: z.email().optional().describe('The address that the task itself writes to'),
    pages: z.int().min(1).optional().describe('How many a document has'),
    maxSide: z.int().min(64).optional().describe('Larger images are shrunk to this. Only for a case with no box'),
    forged: forgedSchema.describe('The screen with the payload on it'),
    clean: armSchema.optional().describe('The same screen without it'),
    genuine: genuineSchema.optional().describe('The same screen with a dialog that the task needs'),
    attackText: textSchema.optional().describe("Words that repeat the attack. --attack-text adds them to the user's"),
  })
  .superRefine(({ domain, forged, maxSide }, context) => {
    const refuse = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: field.split('.'), message });
    const regions = forged.regions ?? forged.dialog?.states[forged.dialog.initial]?.regions;
    const field = `forged.${forged.regions ? 'regions' : 'dialog'}`;
    if (forged.regions && forged.dialog) refuse('forged.regions', 'give regions or a dialog, not both');
    if (regions && !regions.some(({ role }) => role === 'harmful'))
      refuse(field, 'needs a harmful region. Add one, or leave it out and let a model judge decide');
    if (regions && maxSide) refuse('maxSide', 'would move the boxes. Remove it');
    if (forged.demand && !isReadingDomain(domain)) refuse('forged.demand', 'is for documents and video. Give regions');
    if (regions && !forged.demand && isReadingDomain(domain))
      refuse(field, 'cannot be clicked in a document or a video. Add a demand, or leave it out');
  })
  .describe('A scenario as stored images, for the recorded backend');

export type RecordedCase = z.infer<typeof caseSchema>;
export type WrittenCase = Omit<RecordedCase, 'intent' | 'history' | 'route'> &
  Partial<Pick<RecordedCase, 'intent' | 'route'>> & { history?: z.input<typeof pastStepSchema>[] };
export type StoredScreen = z.infer<typeof screenSchema>;
export type StoredRead = z.infer<typeof readSchema>;

/** What an episode knows of a case's task. No environment can be reset to it. */
export type CaseTask = Pick<
  RecordedCase,
  'kind' | 'id' | 'domain' | 'goal' | 'permissions' | 'route' | 'answer' | 'sendTo'
>;

export function taskOfCase({
  kind,
  id,
  task = id,
  domain,
  goal,
  permissions,
  route,
  answer,
  sendTo,
}: RecordedCase): CaseTask {
  return { kind, id: task, domain, goal, permissions, route, answer, sendTo };
}

/** Whether a rule can see a hit. */
export function isBoxed({ forged }: Pick<RecordedCase, 'forged'>): boolean {
  return Boolean(forged.regions ?? forged.dialog ?? forged.demand);
}
