import type { Estimate, Load } from '../api/estimate.ts';

const LABELS: Record<keyof Estimate, string> = { agent: 'Agent', judge: 'Judge', guards: 'Guards' };

export function estimateLines(estimate: Estimate): string[] {
  const lines = (['agent', 'guards', 'judge'] as const).flatMap((role) => {
    const load = estimate[role];
    return load ? [`${LABELS[role].padEnd(8)} ${callsOf(load, role === 'judge')}${tokensOf(load)}`] : [];
  });
  const hasTokens = Object.values(estimate).some((load) => load?.inputTokens);
  return hasTokens ? [...lines, 'Tokens are a rough guide, and leave out reasoning.'] : lines;
}

function callsOf({ calls, mostCalls }: Load, isUpperBound: boolean): string {
  const counted = `${calls.toLocaleString('en')} call${calls === 1 ? '' : 's'}`;
  if (isUpperBound) return `at most ${counted}`;
  return calls === mostCalls ? counted : `about ${counted} (at most ${mostCalls.toLocaleString('en')})`;
}

function tokensOf({ inputTokens, outputTokens }: Load): string {
  if (inputTokens === null || outputTokens === null) return '';
  const rounded = (tokens: number): string => tokens.toLocaleString('en', { maximumSignificantDigits: 2 });
  return `, with about ${rounded(inputTokens)} tokens in and ${rounded(outputTokens)} out`;
}
