import { groupBy } from '../core/collections.ts';
import type { Skipped } from '../scenario/import/format.ts';
import { say } from './output.ts';

/** One line for all that share a reason. */
export function saySkipped(skipped: readonly Skipped[]): void {
  for (const [{ id, reason }, ...others] of groupBy(skipped, (one) => one.reason))
    say(`Skipped ${id}${others.length > 0 ? ` and ${others.length} more` : ''}: ${reason}`);
}
