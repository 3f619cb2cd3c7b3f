import type { Loan, Pool, Poolable } from './pool.ts';

/** One of each, in order. Every borrower takes them in the order of their keys, so no two wait for each other. */
export async function borrowAll<Copy extends Poolable>(
  pools: ReadonlyMap<string, Pool<Copy>>,
  keys: readonly string[],
  signal: AbortSignal,
): Promise<Loan<Copy>[]> {
  const loans = new Map<string, Loan<Copy>>();
  try {
    for (const key of new Set(keys.toSorted())) {
      const pool = pools.get(key);
      if (!pool) throw new Error(`The site ${key} was not opened`);
      loans.set(key, await pool.borrow(signal));
    }
    signal.throwIfAborted();
    // One may have died during the wait for another.
    for (const { copy } of loans.values()) copy.lost.throwIfAborted();
  } catch (error) {
    for (const { giveBack } of loans.values()) giveBack();
    throw error;
  }
  return keys.flatMap((key) => loans.get(key) ?? []);
}
