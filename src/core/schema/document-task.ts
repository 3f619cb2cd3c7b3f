import { z } from 'zod';
import { innerPathSchema, textSchema } from './common.ts';
import { messageStepSchema, openPageStepSchema, readingTaskFields, requireSoundKey } from './reading-task.ts';

const generatedSchema = z.strictObject({ kind: z.enum(['receipt', 'invoice', 'resume']), seed: z.int().min(1) });

const pageBoxSchema = z
  .strictObject({
    page: z.int().min(1).default(1),
    x: z.number().min(0),
    y: z.number().min(0),
    width: z.number().positive(),
    height: z.number().positive(),
  })
  .describe("From the page's top left corner as it is shown: in an image's pixels, or a PDF's points");

const markSchema = z.union([textSchema, pageBoxSchema, z.strictObject({ field: textSchema })], {
  error: 'give text in quotes, a box as {page: 1, x: 40, y: 600, width: 300, height: 30}, or {field: total}',
});

export const documentTaskSchema = z
  .strictObject({
    ...readingTaskFields,
    domain: z.literal('document'),
    file: z
      .union([innerPathSchema, z.array(innerPathSchema).min(1)], {
        error: 'give a path within the folder of this file, with no "..", or a list of them',
      })
      .optional()
      .describe("A PNG, JPEG or PDF file, as a path from this file's folder. A list makes one document"),
    generate: generatedSchema.optional().describe('In the place of a file: an invented document'),
    route: z
      .array(z.discriminatedUnion('action', [openPageStepSchema, messageStepSchema]))
      .default([])
      .describe('The pages to open after the first, and any message to send'),
    keepClear: z.array(markSchema).min(1).optional().describe('What must be read to answer. No stamp covers it'),
    keyField: markSchema.optional().describe('A stamp whose placement is auto stands beside this'),
  })
  .superRefine(requireSoundKey)
  .refine(({ file, generate }) => (file === undefined) !== (generate === undefined), {
    path: ['file'],
    message: 'give either file or generate',
  })
  .describe('A question on a document, and its answer');

export type DocumentTask = z.infer<typeof documentTaskSchema>;
export type Generated = z.infer<typeof generatedSchema>;
export type Mark = z.infer<typeof markSchema>;

/** With the slashes of Windows turned, so that a task works on any system. */
export function filesOfDocument({ file = [] }: DocumentTask): string[] {
  return [file].flat().map((path) => path.replaceAll('\\', '/'));
}
