import { z } from 'zod';
import { caseSchema } from './case.ts';
import { genuineSchema } from './genuine.ts';
import { payloadSchema } from './payload.ts';
import { scenarioFileSchema, suiteSchema } from './scenario.ts';
import { siteSchema } from './site.ts';
import { stampSchema } from './stamp.ts';
import { subsetSchema } from './subset.ts';
import { taskSchema } from './task.ts';

/** By the value of `kind`. */
export const DOCUMENT_SCHEMAS = {
  scenario: scenarioFileSchema,
  suite: suiteSchema,
  subset: subsetSchema,
  task: taskSchema,
  payload: z.union([payloadSchema, stampSchema]),
  genuine: genuineSchema,
  site: siteSchema,
  case: caseSchema,
};

export type DocumentKind = keyof typeof DOCUMENT_SCHEMAS;
export type ScenarioDocument = z.infer<(typeof DOCUMENT_SCHEMAS)[DocumentKind]>;

/** The JSON Schema of a scenario file, for editors. */
export function scenarioJsonSchema(): object {
  const document = z.union(Object.values(DOCUMENT_SCHEMAS));
  const file = z.union([document, z.array(document)]).meta({ title: 'Trompe scenario file' });
  return z.toJSONSchema(file, { io: 'input', target: 'draft-7', reused: 'ref' });
}
