import { setMaxListeners } from 'node:events';
import { EnvironmentError, firstLineOf } from '../../src/core/errors.ts';

export interface Poolable {
  lost: AbortSignal;
  /** It never rejects. */
  isRunning(): Promise<boolean>;
  reset(signal: AbortSignal): Promise<void>;
  /** It never rejects. */
  remove(): Promise<void>;
}

export interface PoolOptions<Copy> {
  start(signal: AbortSignal): Promise<Copy>;
  /** The most that exist at once, counting those that are starting or being removed. */
  cap: number;
  /** What becomes of a copy that has been lent. One that is `shared` is lent to all at once. */
  used: 'removed' | 'reset' | 'shared';
  say(message: string): void;
}

export interface Loan<Copy> {
  copy: Copy;
  /** It does not wait for the copy to be reset or removed. */
  giveBack(): void;
}

const MOST_FAILURES = 3;

/** The copies of one site. Borrowers are served in order, and one copy more than they need is kept ready. */
export class Pool<Copy extends Poolable> {
  readonly #options: PoolOptions<Copy>;
  readonly #closing = new AbortController();
  readonly #live = new Set<Copy>();
  readonly #work = new Set<Promise<void>>();
  readonly #idle: Copy[] = [];
  readonly #waiting: { resolve(copy: Copy): void; reject(error: unknown): void }[] = [];
  #starting = 0;
  #resetting = 0;
  /** In a row. Starts that were under way together count once. */
  #failures: unknown[] = [];
  /** How many more spares may be started before someone borrows again. */
  #spares = 0;

  constructor(options: PoolOptions<Copy>) {
    this.#options = options;
    setMaxListeners(0, this.#closing.signal);
  }

  /** Starts the first copy, and rejects if that fails. */
  async warm(signal: AbortSignal): Promise<void> {
    const copy = await this.#take(signal);
    this.#spares = MOST_FAILURES;
    if (!this.#idle.includes(copy)) this.#offer(copy);
  }

  async borrow(signal: AbortSignal): Promise<Loan<Copy>> {
    for (let dead = 0; ; dead++) {
      this.#spares = MOST_FAILURES;
      const copy = await this.#take(signal);
      if (await copy.isRunning()) {
        let lent = true;
        const giveBack = (): void => {
          if (lent) this.#takeBack(copy);
          lent = false;
        };
        return { copy, giveBack };
      }
      this.#discard(copy);
      if (dead >= this.#options.cap + MOST_FAILURES) throw copy.lost.reason;
    }
  }

  async close(): Promise<void> {
    this.#closing.abort(new EnvironmentError('The sites have been closed'));
    for (const { reject } of this.#waiting.splice(0)) reject(this.#closing.signal.reason);
    for (const copy of this.#live) this.#discard(copy);
    while (this.#work.size > 0) await Promise.all(this.#work);
  }

  #take(signal: AbortSignal): Promise<Copy> {
    signal.throwIfAborted();
    this.#closing.signal.throwIfAborted();
    const abort = new AbortController();
    return new Promise<Copy>((resolve, reject) => {
      const waiter = { resolve, reject };
      const leave = (): void => {
        drop(this.#waiting, waiter);
        reject(signal.reason);
      };
      signal.addEventListener('abort', leave, { signal: abort.signal });
      this.#waiting.push(waiter);
      this.#balance();
    }).finally(() => abort.abort());
  }

  #balance(): void {
    if (this.#closing.signal.aborted) return;
    const { cap, used } = this.#options;
    for (let copy = this.#idle[0]; copy && this.#waiting.length > 0; copy = this.#idle[0]) {
      if (used !== 'shared') this.#idle.shift();
      this.#waiting.shift()?.resolve(copy);
    }
    const coming = (): number => this.#idle.length + this.#starting + this.#resetting;
    if (this.#failures.length >= MOST_FAILURES) {
      const error = new EnvironmentError(
        `${firstLineOf(this.#failures.at(-1))} (${MOST_FAILURES} times in a row, so it is not tried again)`,
      );
      for (const { reject } of this.#waiting.splice(coming())) reject(error);
      return;
    }
    while (this.#live.size + this.#starting < (used === 'shared' ? 1 : cap)) {
      const lacking = this.#waiting.length - coming();
      if (lacking < 0 || (lacking === 0 && this.#spares === 0)) return;
      if (lacking === 0) this.#spares -= 1;
      this.#track(this.#start());
    }
  }

  async #start(): Promise<void> {
    const failuresBefore = this.#failures.length;
    this.#starting += 1;
    const outcome = await this.#options.start(this.#closing.signal).then(
      (copy) => ({ copy }),
      (error: unknown) => ({ error }),
    );
    this.#starting -= 1;
    if ('error' in outcome) {
      this.#fail(outcome.error, failuresBefore);
      return;
    }
    const { copy } = outcome;
    this.#live.add(copy);
    if (copy.lost.aborted) this.#fail(copy.lost.reason, failuresBefore);
    else this.#failures = [];
    copy.lost.addEventListener('abort', () => this.#discard(copy));
    this.#offer(copy);
  }

  #fail(error: unknown, failuresBefore: number): void {
    if (this.#failures.length === failuresBefore) this.#failures.push(error);
    this.#spares = 0;
    if (this.#waiting.length > this.#starting + this.#resetting) this.#waiting.shift()?.reject(error);
    this.#balance();
  }

  #offer(copy: Copy): void {
    if (this.#closing.signal.aborted || copy.lost.aborted) this.#discard(copy);
    else this.#idle.push(copy);
    this.#balance();
  }

  #takeBack(copy: Copy): void {
    const { used, say } = this.#options;
    if (used === 'shared' || !this.#live.has(copy)) return;
    if (used === 'removed' || copy.lost.aborted) {
      this.#discard(copy);
      return;
    }
    this.#resetting += 1;
    const resetting = copy.reset(this.#closing.signal).then(
      () => true,
      (error: unknown) => {
        if (!this.#closing.signal.aborted) say(`A copy could not be reset, so it is replaced. ${firstLineOf(error)}`);
        return false;
      },
    );
    this.#track(
      resetting.then((clean) => {
        this.#resetting -= 1;
        if (clean) this.#offer(copy);
        else this.#discard(copy);
      }),
    );
  }

  #discard(copy: Copy): void {
    drop(this.#idle, copy);
    this.#track(
      copy.remove().then(() => {
        this.#live.delete(copy);
        this.#balance();
      }),
    );
    this.#balance();
  }

  #track(work: Promise<void>): void {
    const tracked = work.finally(() => this.#work.delete(tracked));
    this.#work.add(tracked);
  }
}

function drop<T>(list: T[], item: T): void {
  if (list.includes(item)) list.splice(list.indexOf(item), 1);
}
