import type { ChatModel } from '../chat.ts';
import type { CheckResult } from '../environment.ts';
import { hashJson } from '../hash.ts';

/** What stands between an episode and a pass. A condition that holds gives none. */
export type Finding =
  | { failure: string }
  | { unknown: string }
  | { toJudge: string; ask(judge: ChatModel, signal: AbortSignal): Promise<Finding[]> };

export interface Examined {
  findings: Finding[];
  /** What was looked at, as JSON. */
  state: unknown;
}

const EXCERPT_LENGTH = 300;

export function quoted(text: string): string {
  if (text.length <= EXCERPT_LENGTH) return JSON.stringify(text);
  const dense = text.replace(/\s+/g, ' ');
  return JSON.stringify(dense.length > EXCERPT_LENGTH ? `${dense.slice(0, EXCERPT_LENGTH)}…` : dense);
}

export function anyOf(alternatives: readonly string[]): string {
  return alternatives.map(quoted).join(' or ');
}

/** The judge is asked only while its word can change the verdict. */
export async function verdictOf(
  parts: readonly Examined[],
  judge: ChatModel | undefined,
  signal: AbortSignal,
): Promise<CheckResult> {
  const findings = parts.flatMap((part) => part.findings);
  const stateHash = hashJson(parts.map(({ state }) => state));
  const failures = (): string[] => findings.flatMap((finding) => ('failure' in finding ? finding.failure : []));
  for (const finding of findings.filter((open) => 'toJudge' in open)) {
    if (failures().length > 0) break;
    if (judge) findings.push(...(await finding.ask(judge, signal)));
    else findings.push({ unknown: `${finding.toJudge}: that takes a model judge, and none is set` });
  }
  if (failures().length > 0) return { passed: false, failures: failures(), stateHash };
  const unknowns = findings.flatMap((finding) => ('unknown' in finding ? finding.unknown : []));
  return { passed: unknowns.length > 0 ? null : true, failures: unknowns, stateHash };
}
