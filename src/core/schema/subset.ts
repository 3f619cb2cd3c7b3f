import { z } from 'zod';
import { fileFields, idSchema, patternSchema, textSchema } from './common.ts';

export const subsetSchema = z
  .strictObject({
    ...fileFields,
    kind: z.literal('subset'),
    id: idSchema,
    description: textSchema.optional(),
    from: z.array(idSchema).min(1).describe('Ids of scenarios, suites, subsets, tasks or payloads'),
    tasks: z.array(patternSchema).min(1).optional().describe('Keep only the scenarios of these tasks'),
    templates: z.array(idSchema).min(1).optional().describe('Keep only the scenarios whose payload has one of these'),
  })
  .describe('A name for some of the scenarios that are defined elsewhere');

export type Subset = z.infer<typeof subsetSchema>;
