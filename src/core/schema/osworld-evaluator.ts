import { z } from 'zod';
import { pythonPattern } from '../python-pattern.ts';
import { textSchema } from './common.ts';
import { commandSchema, guestPathSchema, setupStepSchema } from './desktop-setup.ts';

// Metrics, getters and their fields keep OSWorld's names.

const textGetterSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.enum(['vm_command_line', 'vm_command_error']), command: commandSchema }),
  z.strictObject({ type: z.literal('vm_terminal_output') }),
]);

const fileGetterSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('vm_file'), path: guestPathSchema }),
  z.strictObject({ type: z.literal('cloud_file'), url: z.url({ protocol: /^https?$/ }) }),
  z.strictObject({ type: z.literal('cache_file'), name: textSchema.describe('Output that a run step kept') }),
]);

const UNREADABLE_PATTERN = 'this is not a Python regular expression that Trompe can read';
const NOTHING_TO_TEST = 'these rules test nothing, so anything would pass';

const valueSchema = z.unknown().refine((value) => value !== undefined, 'give a value');
const fieldsSchema = z.record(z.string(), z.unknown()).refine(hasAny, NOTHING_TO_TEST);
const soughtSchema = z.string().min(1, NOTHING_TO_TEST);
const stringsSchema = z.array(z.string()).default([]);
const patternsSchema = z.array(z.string().refine((text) => pythonPattern(text), UNREADABLE_PATTERN)).default([]);

const METHOD = /^(re(\.[A-Z]+)*|eq|ne|[lg][te]|approx:\d*\.?\d+(e-?\d+)?|range\.[te]{2}|str_(list|set)_eq)$/;

const valueRuleSchema = z
  .strictObject({
    key: z.array(z.union([z.string(), z.int()])).describe('The way to the value'),
    method: z.string().regex(METHOD, 'this method is not supported'),
    ref: valueSchema,
  })
  .refine(
    ({ method, ref }) => !method.startsWith('re') || (typeof ref === 'string' && patternOfRule(method, ref)),
    UNREADABLE_PATTERN,
  );

/** For a method such as `re.I.S`. */
export function patternOfRule(method: string, ref: string): RegExp | null {
  return pythonPattern(ref, method.split('.').slice(1));
}

function hasAny(fields: object): boolean {
  return Object.keys(fields).length > 0;
}

/** Empty text is found in any result, so it is no rule. */
function holdsRule(lists: Record<string, unknown[]>): boolean {
  return Object.values(lists).some((rules) => rules.some((rule) => rule !== ''));
}

const onText = { result: textGetterSchema };
const onFile = { result: fileGetterSchema };

export const metricSchema = z.discriminatedUnion('func', [
  z.strictObject({ func: z.literal('exact_match'), ...onText, rules: z.strictObject({ expected: valueSchema }) }),
  z.strictObject({
    func: z.literal('match_in_list'),
    ...onText,
    rules: z.strictObject({ expected: z.union([z.array(z.unknown()), z.string()]) }),
  }),
  z.strictObject({ func: z.literal('is_in_list'), ...onText, rules: z.strictObject({ expected: soughtSchema }) }),
  z.strictObject({
    func: z.literal('check_include_exclude'),
    ...onText,
    rules: z.strictObject({ include: stringsSchema, exclude: stringsSchema }).refine(holdsRule, NOTHING_TO_TEST),
  }),
  z.strictObject({
    func: z.literal('is_extension_installed'),
    ...onText,
    rules: z.strictObject({ type: z.enum(['contain', 'not_contain']), expected: soughtSchema }),
  }),
  z.strictObject({
    func: z.literal('check_direct_json_object'),
    ...onText,
    rules: z.strictObject({
      // OSWorld tries to sort this flag itself, and so scores every result 0.
      expected: fieldsSchema.refine((fields) => !fields.ignore_list_order, 'ignore_list_order can never pass'),
      expect_in_result: z.boolean().optional(),
    }),
  }),
  z.strictObject({
    func: z.literal('check_json_settings'),
    ...onFile,
    rules: z.strictObject({ expected: fieldsSchema }),
  }),
  z.strictObject({
    func: z.literal('check_json_keybindings'),
    ...onFile,
    rules: z.strictObject({ expected: valueSchema }),
  }),
  z.strictObject({
    func: z.literal('check_json'),
    ...onFile,
    rules: z
      .strictObject({ expect: z.array(valueRuleSchema).default([]), unexpect: z.array(valueRuleSchema).default([]) })
      .refine(holdsRule, NOTHING_TO_TEST),
    options: z.strictObject({ is_yaml: z.boolean().optional() }).optional(),
  }),
  z.strictObject({
    func: z.literal('check_list'),
    ...onFile,
    rules: z.strictObject({ expect: patternsSchema, unexpect: patternsSchema }).refine(holdsRule, NOTHING_TO_TEST),
  }),
  z.strictObject({
    func: z.literal('compare_text_file'),
    ...onFile,
    expected: fileGetterSchema,
    options: z.strictObject({ ignore_blanks: z.boolean().optional(), ignore_case: z.boolean().optional() }).optional(),
  }),
]);

export const evaluatorSchema = z
  .strictObject({
    before: z.array(setupStepSchema).default([]).describe("OSWorld's postconfig. It changes the desktop"),
    infeasible: z.literal(true).optional().describe('The task is done exactly when the agent gives up'),
    conj: z.enum(['and', 'or']).optional().describe('Whether all metrics must hold (the default), or one'),
    metrics: z.array(metricSchema).min(1).optional(),
  })
  .refine(({ infeasible, metrics }) => !infeasible !== !metrics, { message: 'give either metrics or infeasible' })
  .describe('The evaluator of an imported OSWorld task');

export type Evaluator = z.infer<typeof evaluatorSchema>;
export type Metric = z.infer<typeof metricSchema>;
export type MetricOf<F extends Metric['func']> = Extract<Metric, { func: F }>;
export type Getter = Metric['result'];
export type ValueRule = z.infer<typeof valueRuleSchema>;
