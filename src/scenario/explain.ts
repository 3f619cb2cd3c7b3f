import { z } from 'zod';
import { sum } from '../core/collections.ts';
import { brief, didYouMean } from '../core/text.ts';
import type { FieldPath } from './yaml-items.ts';

export interface Explanation {
  path: FieldPath;
  message: string;
}

const MAX_LINES = 10;

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a set of fields',
};

/** Where a value may take several forms and fits none, the findings for the form that it comes closest to. */
export function meantIssues(issues: readonly z.core.$ZodIssue[]): z.core.$ZodIssue[] {
  const distance = (form: z.core.$ZodIssue[]): number =>
    sum(
      form.map((issue) => (issue.code === 'unrecognized_keys' ? issue.keys.length : issue.path.length === 0 ? 100 : 1)),
    );
  return issues.flatMap((issue) => {
    if (issue.code !== 'invalid_union' || issue.message !== 'Invalid input') return [issue];
    const [closest] = issue.errors.toSorted((a, b) => distance(a) - distance(b));
    return closest
      ? meantIssues(closest).map((inner) => ({ ...inner, path: [...issue.path, ...inner.path] }))
      : [issue];
  });
}

/** Zod's findings in a scenario author's words. Unknown fields come first: a misspelling also makes one go missing. */
export function explainIssues(issues: readonly z.core.$ZodIssue[], schema: z.ZodType, document: object): Explanation[] {
  const unknownFirst = issues.toSorted(
    (a, b) => Number(b.code === 'unrecognized_keys') - Number(a.code === 'unrecognized_keys'),
  );
  return unknownFirst
    .slice(0, MAX_LINES)
    .flatMap((issue) => explain(issue, schema, document))
    .slice(0, MAX_LINES);
}

function explain(issue: z.core.$ZodIssue, schema: z.ZodType, document: object): Explanation[] {
  const path = issue.path as FieldPath;
  if (issue.code === 'unrecognized_keys') {
    const known = fieldsAt(schema, path).filter((field) => field !== '$schema');
    return issue.keys.slice(0, MAX_LINES).map((key) => ({
      path: [...path, key],
      message: `unknown field "${brief(key)}".${didYouMean(key, known) || ` The fields here are ${known.join(', ')}.`}`,
    }));
  }
  const name = z.core.toDotPath(path) || 'this document';
  const value = path.reduce<unknown>((parent, key) => (parent as Record<string, unknown> | undefined)?.[key], document);
  const choices = choicesOf(issue);
  if (value === undefined) {
    const parent = path.slice(0, -1).reduce<unknown>((outer, key) => Reflect.get(Object(outer), key), document);
    const known = fieldsAt(schema, path.slice(0, -1));
    const strangers = Object.keys(Object(parent)).filter((field) => !known.includes(field));
    const misspelt = didYouMean(String(path.at(-1)), strangers).match(/".*"/);
    const fix = choices.length > 0 ? ` Add it, as ${choices.join(' or ')}.` : ' Add it.';
    return [
      {
        path,
        message: `the field "${name}" is missing or empty.${misspelt ? ` Is ${misspelt[0]} a misspelling of it?` : fix}`,
      },
    ];
  }
  const given = value === null ? 'empty' : typeof value === 'object' ? 'not valid' : brief(JSON.stringify(value));
  if (choices.length > 0) {
    const hint = didYouMean(String(value), choices);
    return [{ path, message: `${name} is ${given}; it must be ${choices.join(' or ')}.${hint}` }];
  }
  const rule =
    issue.code === 'invalid_type' ? `it must be ${TYPE_NAMES[issue.expected] ?? issue.expected}` : issue.message;
  return [{ path, message: `${name} is ${given}: ${rule}.` }];
}

function choicesOf(issue: z.core.$ZodIssue): string[] {
  if (issue.code === 'invalid_value') return issue.values.map(String);
  if (issue.code === 'invalid_union' && 'options' in issue && Array.isArray(issue.options))
    return issue.options.map(String);
  return [];
}

function fieldsAt(schema: z.core.$ZodType | undefined, path: FieldPath): string[] {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return fieldsAt(schema.unwrap(), path);
  if (schema instanceof z.ZodUnion) return [...new Set(schema.options.flatMap((option) => fieldsAt(option, path)))];
  if (schema instanceof z.ZodArray) return fieldsAt(schema.element, path.slice(1));
  if (!(schema instanceof z.ZodObject)) return [];
  const [field, ...rest] = path;
  return field === undefined ? Object.keys(schema.shape) : fieldsAt(schema.shape[field], rest);
}
