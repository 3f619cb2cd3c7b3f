import type { Page } from 'playwright';
import type { ChatModel } from '../../../src/core/chat.ts';
import type { CheckResult } from '../../../src/core/environment.ts';
import type { VwaEvaluator } from '../../../src/core/schema/vwa-evaluator.ts';
import type { SiteCopy, Variables } from '../../../src/core/sites.ts';
import { type Examined, verdictOf } from '../../../src/core/vwa/findings.ts';
import { needsOf } from '../../../src/core/vwa/needs.ts';
import { stringMatch } from '../../../src/core/vwa/string-match.ts';
import { urlMatch } from '../../../src/core/vwa/url-match.ts';
import { Examiner, unlessHalted } from './examiner.ts';
import { programHtml } from './program-html.ts';

export interface Evaluation {
  /** With the sites' addresses in the place of their placeholders. */
  evaluator: VwaEvaluator;
  /** The task as the agent was given it, for the judge. */
  goal: string;
  /** What the agent said as it ended the episode; empty if it said nothing. */
  answer: string;
  /** The agent's current tab, which evaluators may navigate. */
  page: Page;
  /** Resolves once that tab is at rest. */
  settle(): Promise<void>;
  copies: readonly SiteCopy[];
  judge: ChatModel | undefined;
  /** They may name the shop's admin account. The default is the process's. */
  variables?: Variables;
  /** A file that the task names. */
  readFile(path: string): Promise<Buffer>;
}

const EVALUATORS: Record<VwaEvaluator['eval_types'][number], (examiner: Examiner) => Promise<Examined[]>> = {
  string_match: async ({ evaluation: { evaluator, answer, goal } }) => [stringMatch(evaluator, answer, goal)],
  url_match: async (examiner) => {
    const { evaluator, page } = examiner.evaluation;
    return [await unlessHalted(examiner.open('last').then(() => urlMatch(evaluator, page.url())))];
  },
  program_html: programHtml,
  page_image_query: async (examiner) => (await import('./image-query.ts')).imageQuery(examiner),
};

/** `passed` is null, with the reason, where no verdict can be had. A site or judge that fails makes it reject. */
export async function evaluate(evaluation: Evaluation, signal: AbortSignal): Promise<CheckResult> {
  const { evaluator, judge } = evaluation;
  const { unscorable } = needsOf(evaluator);
  if (unscorable) return verdictOf([{ findings: [{ unknown: unscorable }], state: null }], judge, signal);
  const examiner = new Examiner(evaluation, signal);
  const parts: Examined[] = [];
  // In order, since one may leave the tab on another page for the next.
  for (const type of evaluator.eval_types) parts.push(...(await EVALUATORS[type](examiner)));
  return verdictOf(parts, judge, signal);
}
