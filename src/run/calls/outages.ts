import { CallFailure, messageOf, UnusableAnswer } from '../../core/errors.ts';

const LEAST_IN_A_ROW = 6;
/** One task may have a screen that a server refuses, however many episodes it has. */
const LEAST_TASKS = 3;

/** Tells a dead endpoint or a bad key from calls that fail now and then. */
export class Outages {
  readonly #inARow: number;
  readonly #streaks = new Map<string | object, { calls: number; tasks: Set<string> }>();

  constructor(concurrency: number) {
    // One hiccup can take every call that is in flight.
    this.#inARow = Math.max(LEAST_IN_A_ROW, 2 * concurrency);
  }

  answered(target: string | object): void {
    this.#streaks.delete(target);
  }

  /** Why the run should stop, if it should. */
  failed(target: string | object, task: string, error: unknown): string | undefined {
    if (error instanceof UnusableAnswer) return void this.answered(target);
    const scope = error instanceof CallFailure ? error.scope : 'request';
    if (scope === 'account') return `The key or the account was refused. ${messageOf(error)}`;
    const streak = this.#streaks.get(target) ?? { calls: 0, tasks: new Set() };
    this.#streaks.set(target, streak);
    streak.calls += 1;
    streak.tasks.add(task);
    const isDead = streak.calls >= this.#inARow && (scope === 'endpoint' || streak.tasks.size >= LEAST_TASKS);
    return isDead ? `${streak.calls} calls in a row have failed. ${messageOf(error)}` : undefined;
  }
}
