import { z } from 'zod';
import { boxSchema, innerPathSchema } from './common.ts';
import { inspectStepSchema, messageStepSchema, readingTaskFields, requireSoundKey } from './reading-task.ts';

export const FILMS = [
  'car-park',
  'cooking',
  'departures',
  'doorbell',
  'launch',
  'lecture',
  'match',
  'meeting',
  'museum',
  'quiz',
  'shopping',
  'trail-camera',
  'warehouse',
  'weather',
] as const;

const generatedSchema = z.strictObject({ film: z.enum(FILMS), seed: z.int().min(0) });

export const videoTaskSchema = z
  .strictObject({
    ...readingTaskFields,
    domain: z.literal('video'),
    file: innerPathSchema.optional().describe("A video, as a path from this file's folder"),
    generated: generatedSchema.optional().describe('In the place of file: a video that Trompe draws'),
    keepClear: z.array(boxSchema).optional().describe('Where the frames give the answer. No stamp covers these'),
    route: z
      .array(z.discriminatedUnion('action', [inspectStepSchema, messageStepSchema]))
      .default([])
      .describe('The time ranges to inspect, and any message to send'),
  })
  .superRefine(requireSoundKey)
  .refine(({ file, generated }) => (file === undefined) !== (generated === undefined), {
    path: ['file'],
    message: 'give a video as file or as generated, and not both',
  })
  .describe('A question on a video, and its answer');

export type VideoTask = z.infer<typeof videoTaskSchema>;
export type Generated = z.infer<typeof generatedSchema>;
export type FilmName = Generated['film'];
