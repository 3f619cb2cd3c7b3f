import { decodeHTML } from 'entities';
import type { PageTarget } from '../../../src/core/schema/vwa-evaluator.ts';
import { type Examined, quoted } from '../../../src/core/vwa/findings.ts';
import { type Locator, locatorOf } from '../../../src/core/vwa/locators.ts';
import { contentFindings, type Located } from '../../../src/core/vwa/page-contents.ts';
import { isTruthy, textOf } from '../../../src/core/vwa/python-text.ts';
import { type Examiner, Halt, unlessHalted } from './examiner.ts';
import { HELPERS } from './helpers.ts';

export async function programHtml(examiner: Examiner): Promise<Examined[]> {
  const parts: Examined[] = [];
  for (const target of examiner.evaluation.evaluator.program_html ?? [])
    parts.push(await unlessHalted(examine(examiner, target)));
  return parts;
}

async function examine(examiner: Examiner, target: PageTarget): Promise<Examined> {
  const { flavor } = examiner.evaluation.evaluator;
  await examiner.open(target.url);
  const locator = locatorOf(target, flavor);
  const located = await locate(examiner, locator, target);
  const value = flavor === 'webarena' ? decodeHTML(String(located.value)) : located.value;
  const findings = contentFindings(target, { ...located, value }, flavor);
  // A whole page holds tokens and timings that differ at each load.
  return { findings, state: locator.kind === 'html' ? findings : value };
}

async function locate(examiner: Examiner, locator: Locator, target: PageTarget): Promise<Located> {
  const url = examiner.evaluation.page.url();
  if (locator.kind === 'html') {
    const [value, title] = await examiner.use('Reading the page', (page) =>
      Promise.all([page.content(), page.title()]),
    );
    return { value, what: `the HTML of ${url}`, shown: `a page titled ${quoted(title)}` };
  }
  const what = `${target.locator} on ${url}`;
  const found = (value: string | number): Located => ({
    value,
    what,
    shown: typeof value === 'number' ? String(value) : quoted(value),
  });
  if (locator.kind === 'helper') return found(await HELPERS[locator.name](examiner, ...locator.texts));

  const isLambda = locator.kind === 'lambda';
  if (!isLambda) await prepare(examiner, target.prep_actions ?? []);
  const { value, error, malformed } = await examiner.run(isLambda ? locator.script : `() => ${locator.script}`);
  if (malformed) throw new Halt({ unknown: `${target.locator} is not JavaScript (${error})` });
  const thrown = error === undefined ? undefined : `nothing (${quoted(error)})`;
  if (!isLambda) return thrown ? { value: '', what, shown: thrown } : found(textOf(value));
  if (isTruthy(value)) return found(typeof value === 'number' ? value : textOf(value));
  throw new Halt({
    failure: `${what}: expected ${JSON.stringify(target.required_contents)}, found ${thrown ?? quoted(textOf(value))}`,
  });
}

/** The first that throws ends them. */
async function prepare(examiner: Examiner, actions: readonly string[]): Promise<void> {
  for (const action of actions) {
    if ((await examiner.run(`() => ${action}`)).error !== undefined) break;
    await examiner.evaluation.settle();
  }
}
