import { InputError } from '../core/errors.ts';
import type { RunSettings } from '../core/results.ts';
import type { CheckedRunOptions } from './options.ts';

/** Refuses a budget that could not be kept, since the user would count on it. */
export function spendingNotes(
  { budgetCalls, budgetTokens, cache }: CheckedRunOptions,
  settings: RunSettings,
): string[] {
  const { program, scripted, baseUrl } = settings;
  const isOwn = !scripted && baseUrl === null;
  if (program && (budgetCalls ?? budgetTokens) !== undefined)
    throw new InputError("A program's calls are its own, and no budget can count them. Use --limit and --deadline.");
  if (isOwn && budgetTokens !== undefined)
    throw new InputError('Your own agent reports no tokens, so --budget-tokens cannot be kept. Use --budget-calls.');
  return isOwn && cache !== undefined
    ? ['--cache keeps no reply of your own agent, which may change under the same name.']
    : [];
}
