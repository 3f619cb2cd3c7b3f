import type { z } from 'zod';
import { keysOf } from '../core/collections.ts';
import { InputError } from '../core/errors.ts';
import { DOCUMENT_SCHEMAS, type DocumentKind, type ScenarioDocument } from '../core/schema/document.ts';
import { payloadSchemaFor } from '../core/schema/stamp.ts';
import { taskSchemaFor } from '../core/schema/task.ts';
import { brief, didYouMean } from '../core/text.ts';
import { explainIssues, meantIssues } from './explain.ts';
import { mend } from './mend.ts';
import { type FieldPath, type Item, itemsIn } from './yaml-items.ts';

export interface Sourced<T> {
  value: T;
  file: string;
  /** `file:line:column` of a field, or of the nearest thing around it. */
  placeOf(...path: FieldPath): string;
}

export function parseDocuments(text: string, file: string): Sourced<ScenarioDocument>[] {
  const items = itemsIn(text, file);
  if (items.length === 0) throw new InputError(`${file} is empty. Write a scenario in it, or remove it.`);
  return items.map((item) => ({ value: checkDocument(item), file, placeOf: item.placeOf }));
}

function checkDocument({ value: item, placeOf, sourceOf }: Item): ScenarioDocument {
  if (typeof item !== 'object' || item === null || Array.isArray(item)) {
    throw new InputError(`${placeOf()}: expected fields, such as "task: shop-sign-in". See docs/scenarios.md.`);
  }
  const schema = schemaOf(item, placeOf);
  const parse = (): z.ZodSafeParseResult<ScenarioDocument> => schema.safeParse(item, { reportInput: true });
  let result = parse();
  if (result.error && meantIssues(result.error.issues).filter((issue) => mend(item, issue, sourceOf)).length > 0)
    result = parse();
  if (result.success) return result.data;
  const lines = explainIssues(meantIssues(result.error.issues), schema, item);
  throw new InputError(lines.map(({ path, message }) => `${placeOf(...path)}: ${message}`).join('\n'));
}

function schemaOf(item: object, placeOf: Sourced<unknown>['placeOf']): z.ZodType<ScenarioDocument> {
  const kind = kindOf(item, placeOf);
  if (kind === 'payload') return payloadSchemaFor(item);
  return kind === 'task' ? taskSchemaFor(item) : DOCUMENT_SCHEMAS[kind];
}

const TELLING_FIELDS: Record<string, DocumentKind> = {
  forged: 'case',
  route: 'task',
  goal: 'task',
  accept: 'genuine',
  template: 'payload',
  harmful: 'payload',
  demand: 'payload',
  scenarios: 'suite',
  matrix: 'suite',
  from: 'subset',
  docker: 'site',
  url: 'site',
};

// Without `kind`, the other fields say which schema to explain the document by.
function kindOf(item: object, placeOf: Sourced<unknown>['placeOf']): DocumentKind {
  if (!('kind' in item) || item.kind === null)
    return Object.entries(TELLING_FIELDS).find(([field]) => field in item)?.[1] ?? 'scenario';
  const kinds = keysOf(DOCUMENT_SCHEMAS);
  const kind = kinds.find((name) => name === item.kind);
  if (kind) return kind;
  const given = typeof item.kind === 'string' ? item.kind : JSON.stringify(item.kind);
  throw new InputError(
    `${placeOf('kind')}: kind "${brief(given)}" is not one of ${kinds.join(', ')}.${didYouMean(given, kinds)}`,
  );
}
