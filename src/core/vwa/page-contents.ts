import { type Flavor, OR, type PageTarget } from '../schema/vwa-evaluator.ts';
import type { Finding } from './findings.ts';
import { graded } from './judge.ts';
import { ruleOf } from './needs.ts';
import { rulesOn, usualMatching } from './text-rules.ts';

/** What a locator gave. */
export interface Located {
  value: string | number;
  /** For the reader: where it was looked for, and what was there. */
  what: string;
  shown: string;
}

export function contentFindings(target: PageTarget, located: Located, flavor: Flavor | undefined): Finding[] {
  const { value, what, shown } = located;
  const contents = target.required_contents;
  const rule = ruleOf(target);
  if (rule === undefined || rule === 'fuzzy_match') {
    // Here, and only here, every alternative has to hold.
    const references = contents.fuzzy_match?.split(OR) ?? [];
    return references.map((reference) => graded('meaning', what, { reference, given: String(value) }));
  }
  const rules = rulesOn(value, usualMatching(flavor));
  const unmet = rule === 'exact_match' ? rules[rule](contents[rule] ?? '') : rules[rule](contents[rule] ?? []);
  return unmet.map((expected) => ({ failure: `${what}: expected ${expected}, found ${shown}` }));
}
