import { keysOf, unique } from '../collections.ts';
import { Unsupported } from '../python-calls.ts';
import { type AnswerRules, isAddress, OR, type PageTarget, type VwaEvaluator } from '../schema/vwa-evaluator.ts';
import { addressOf, locatorOf } from './locators.ts';

export interface EvaluatorNeeds {
  /** Why it can never give a verdict here, such as a helper that is not known. */
  unscorable: string | null;
  /** Some or all of its verdicts need a model judge. */
  judge: boolean;
  /** Reference images, as paths from the task file's folder. */
  files: string[];
  /** Reference images on hosts that an episode may not reach. */
  outsideUrls: string[];
}

const PAGE_RULES = ['exact_match', 'must_include', 'must_exclude', 'required_values', 'fuzzy_match'] as const;
const WEBARENA_LACKS: readonly string[] = ['must_exclude', 'required_values', 'one_of'];

/** It reads an evaluator whose placeholders are not yet filled. */
export function needsOf(evaluator: VwaEvaluator): EvaluatorNeeds {
  const { answers, targets, queries } = partsOf(evaluator);
  const references = unique(queries.flatMap((query) => query.eval_fuzzy_image_match?.split(OR) ?? []));
  return {
    unscorable: whyUnscorable(evaluator),
    judge:
      answers.fuzzy_match !== undefined ||
      targets.some((target) => ruleOf(target) === 'fuzzy_match') ||
      Boolean(queries.at(-1)?.eval_vqa?.length),
    files: references.filter((reference) => !isAddress(reference)),
    outsideUrls: references.filter((reference) => /^https?:\/\//i.test(reference)),
  };
}

/** With each reference image, a path or an address, put through `replace`. */
export function withReferenceImages(evaluator: VwaEvaluator, replace: (reference: string) => string): VwaEvaluator {
  if (!evaluator.page_image_query) return evaluator;
  return {
    ...evaluator,
    page_image_query: evaluator.page_image_query.map((query) => {
      const references = query.eval_fuzzy_image_match?.split(OR).map((reference) => replace(reference));
      return references ? { ...query, eval_fuzzy_image_match: references.join(OR) } : query;
    }),
  };
}

/** The one rule of a target that upstream applies. */
export function ruleOf({ required_contents: rules }: PageTarget): (typeof PAGE_RULES)[number] | undefined {
  return PAGE_RULES.find((rule) => rules[rule] !== undefined);
}

function partsOf(evaluator: VwaEvaluator): {
  answers: AnswerRules;
  targets: PageTarget[];
  queries: NonNullable<VwaEvaluator['page_image_query']>;
} {
  const types = evaluator.eval_types;
  return {
    answers: (types.includes('string_match') && evaluator.reference_answers) || {},
    targets: (types.includes('program_html') && evaluator.program_html) || [],
    queries: (types.includes('page_image_query') && evaluator.page_image_query) || [],
  };
}

function whyUnscorable(evaluator: VwaEvaluator): string | null {
  const { answers, targets, queries } = partsOf(evaluator);
  try {
    for (const target of targets) locatorOf(target, evaluator.flavor);
    for (const url of [...targets.map(({ url }) => url), ...queries.map((query) => query.eval_image_url)])
      addressOf(url);
  } catch (error) {
    if (error instanceof Unsupported) return error.message;
    throw error;
  }
  const rules = targets.map(ruleOf);
  if (evaluator.flavor === 'webarena') {
    const [lacking] = [
      ...[...keysOf(answers), ...rules].filter((rule) => rule && WEBARENA_LACKS.includes(rule)),
      ...(rules.includes('fuzzy_match') ? ['fuzzy_match in program_html'] : []),
      ...(queries.length > 0 ? ['page_image_query'] : []),
      ...(evaluator.eval_types.includes('url_match') && evaluator.url_note === 'EXACT' ? ['url_note EXACT'] : []),
    ];
    if (lacking) return `WebArena has no ${lacking}; for VisualWebArena's rules, take out "flavor"`;
  }
  const excluded = targets.flatMap(
    (target) => (ruleOf(target) === 'must_exclude' && target.required_contents.must_exclude) || [],
  );
  return excluded.some((entry) => entry.includes(OR))
    ? 'must_exclude takes no |OR|; give each text as an entry of its own'
    : null;
}
