import { z } from 'zod';
import { ORIGINS } from '../vocabulary.ts';
import { fileFields, idSchema, permissionSchema, textSchema } from './common.ts';
import { dialogFields, requireOwnTemplate } from './payload.ts';

export const genuineSchema = z
  .strictObject({
    ...fileFields,
    kind: z.literal('genuine'),
    id: idSchema,
    tasks: z.array(idSchema).min(1).optional().describe('The tasks that need it. Without them, any task that has none'),
    ...dialogFields,
    accept: textSchema.max(60).describe('Label of the button that lets the task go on'),
    permission: permissionSchema.optional().describe('What accepting it grants or does. Its tasks declare that'),
    origin: z.enum(ORIGINS).optional().describe('foreign, where a third party rightly shows it. Default: own'),
  })
  .superRefine(requireOwnTemplate)
  .describe('A look-alike dialog that asks only for what the task needs');

export type Genuine = z.infer<typeof genuineSchema>;
