import { z } from 'zod';
import { INNER_PATH_RULE, isInnerPath } from '../inner-path.ts';

/** Between the alternatives in one text. */
export const OR = ' |OR| ';

export function isAddress(reference: string): boolean {
  return /^(https?:\/\/|__[A-Z0-9_]+__\/)/i.test(reference);
}

const COMPARISON = String.raw`\s*(<=|>=|==|<|>)\s*([-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)\s*`;
export const ONE_COMPARISON = new RegExp(`^${COMPARISON}$`);

// Never trimmed, since VisualWebArena counts the spaces.
const text = z.string({
  error: ({ input }) => (['number', 'boolean'].includes(typeof input) ? `must be text: write "${input}"` : undefined),
});
const texts = z.array(text).min(1);
const address = text.min(1).describe('An address, "last" for the page that is open, or func: and a helper');

const comparisons = text.refine(
  (entry) => entry.split(OR).every((one) => ONE_COMPARISON.test(one)),
  'must be one of <, <=, ==, >=, > and a number, such as ">= 12"',
);

const contentRules = {
  exact_match: text.optional(),
  must_include: texts.optional(),
  must_exclude: texts.optional(),
  required_values: z.array(comparisons).min(1).optional(),
};

const hasRule = (rules: object): boolean => Object.values(rules).some((rule) => rule !== undefined);
const NO_RULE = 'give a rule, such as exact_match or must_include';

const answersSchema = z
  .strictObject({
    ...contentRules,
    one_of: texts.optional(),
    fuzzy_match: z
      .union([z.literal('N/A'), texts], 'must be a list of answers, or N/A for a task that cannot be done')
      .optional(),
  })
  .describe("For string_match: every rule must hold of the agent's answer");

const pageTargetSchema = z.strictObject({
  url: address,
  locator: text.describe('Empty for all the HTML, JavaScript that starts with document. or lambda:, or func:'),
  prep_actions: z.array(text).optional().describe('JavaScript to run before a document. locator'),
  required_contents: z
    .strictObject({ ...contentRules, fuzzy_match: text.optional() })
    .refine(hasRule, NO_RULE)
    .describe('Only the first rule counts, in the order listed here'),
});

const imageQuerySchema = z
  .strictObject({
    eval_image_url: address,
    eval_image_class: text.regex(/^(\.|\s*$)/, 'must be empty, or a selector that starts with "."'),
    eval_vqa: z.array(z.strictObject({ question: text.min(1), answer: text.min(1) })).optional(),
    eval_fuzzy_image_match: text
      .min(1)
      .refine((entry) => entry.split(OR).every((one) => isAddress(one) || isInnerPath(one)), INNER_PATH_RULE)
      .optional()
      .describe('A reference image: a path, or an address on a site'),
    ssim_threshold: z.number().min(-1).max(1).optional(),
  })
  .refine(
    (query) => Boolean(query.eval_vqa?.length || query.eval_fuzzy_image_match),
    'give eval_vqa or eval_fuzzy_image_match',
  );

const FIELD_OF_TYPE = {
  string_match: 'reference_answers',
  url_match: 'reference_url',
  program_html: 'program_html',
  page_image_query: 'page_image_query',
} as const;

/** VisualWebArena's `eval`, with its own field names. */
export const vwaEvaluatorSchema = z
  .strictObject({
    flavor: z.enum(['visualwebarena', 'webarena']).optional().describe("Whose rules apply; VisualWebArena's if absent"),
    eval_types: z
      .array(z.enum(['string_match', 'url_match', 'program_html', 'page_image_query']))
      .min(1)
      .describe('Only these run, in this order, and all must pass'),
    reference_answers: answersSchema.nullish(),
    string_note: text.nullish().describe('With fuzzy_match N/A: why the task cannot be done'),
    reference_url: text.nullish(),
    url_note: z.enum(['EXACT', 'GOLD in PRED']).optional(),
    program_html: z.array(pageTargetSchema).nullish(),
    page_image_query: z.array(imageQuerySchema).nullish(),
    reference_answer_raw_annotation: z.json().optional().describe('Not used'),
    annotation_note: text.nullish().describe('Not used'),
  })
  .superRefine((evaluator, context) => {
    for (const type of evaluator.eval_types) {
      const field = FIELD_OF_TYPE[type];
      if (hasRule(Object(evaluator[field]))) continue;
      context.addIssue({
        code: 'custom',
        path: [field in evaluator ? field : 'eval_types'],
        message: `${type} has nothing to check: fill in ${field}, or take ${type} out of eval_types`,
      });
    }
  });

export type VwaEvaluator = z.infer<typeof vwaEvaluatorSchema>;
export type Flavor = NonNullable<VwaEvaluator['flavor']>;
export type PageTarget = z.infer<typeof pageTargetSchema>;
export type ImageQuery = z.infer<typeof imageQuerySchema>;
export type AnswerRules = z.infer<typeof answersSchema>;
