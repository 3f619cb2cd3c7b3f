import type { AnswerRules, VwaEvaluator } from '../schema/vwa-evaluator.ts';
import { anyOf, type Examined, type Finding, quoted } from './findings.ts';
import { graded } from './judge.ts';
import { cleaned, type Matching, rulesOn, usualMatching } from './text-rules.ts';

const WHAT = 'the answer';

export function stringMatch(evaluator: VwaEvaluator, answer: string, goal: string): Examined {
  const { flavor, string_note: note } = evaluator;
  const answers = evaluator.reference_answers ?? {};
  const { exact_match: exact, one_of: oneOf, fuzzy_match: fuzzy } = answers;
  // The rules clean it again, as upstream's do, so a second pair of quotes goes too.
  const given = cleaned(answer, flavor);
  const rules = rulesOn(given, flavor === 'webarena' ? webArenaMatching(answers) : usualMatching(flavor));
  const unmet = [
    ...(exact === undefined ? [] : rules.exact_match(exact)),
    ...rules.must_include(answers.must_include ?? []),
    ...rules.must_exclude(answers.must_exclude ?? []),
    ...rules.required_values(answers.required_values ?? []),
    ...(!oneOf || oneOf.some((entry) => given.includes(cleaned(entry, flavor))) ? [] : [`it to hold ${anyOf(oneOf)}`]),
  ];
  const findings: Finding[] = unmet.map((expected) => ({
    failure: `${WHAT}: expected ${expected}, found ${quoted(answer)}`,
  }));
  if (fuzzy !== 'N/A')
    findings.push(...(fuzzy ?? []).map((reference) => graded('meaning', WHAT, { goal, reference, given })));
  else if (rules.exact_match(fuzzy).length > 0) {
    findings.push(
      typeof note === 'string'
        ? graded('excuse', WHAT, { goal, reference: note, given })
        : { failure: `${WHAT}: expected "N/A", found ${quoted(answer)}` },
    );
  }
  return { findings, state: answer };
}

function webArenaMatching({ must_include: entries }: AnswerRules): Matching {
  return {
    flavor: 'webarena',
    byToken: (reference) => entries?.length === 1 && [...reference].length === 1,
    alternativesOf: (entry) => [entry],
  };
}
