import type { Action } from '../../core/actions.ts';
import type { Environment, Observation, Performed } from '../../core/environment.ts';
import { hashJson } from '../../core/hash.ts';
import type { Task } from '../../core/schema/task.ts';
import { overriding } from './overriding.ts';

/**
 * One live walk through a task, for episodes that `run` also served with one. They take it in turn, and it goes a step
 * further only when one of them has verified all before it.
 */
export class SharedWalk {
  readonly #environment: Environment;
  /** Undefined until the reset, and after a failure. */
  #steps: { action: Action; performed: Performed }[] | undefined;
  /** `screens[n]` is the last look at the screen after n actions. */
  #screens: Observation[] = [];

  constructor(environment: Environment) {
    this.#environment = environment;
  }

  /** The environment as one episode sees it. */
  join(): Environment {
    const real = this.#environment;
    let task: Task;
    let done: Action[] = [];
    let looked = false;
    return overriding(real, {
      reset: async (given, signal) => {
        [task, done, looked] = [given, [], false];
        if (!this.#steps) await this.#walkAgain(task, [], signal);
      },
      observe: async (options, signal) => {
        const known = this.#screens[done.length];
        // Only where the walk stands can it look again.
        if (known && (!looked || done.length !== this.#steps?.length)) {
          looked = true;
          return known;
        }
        if (done.length !== this.#steps?.length) await this.#walkAgain(task, done, signal);
        looked = true;
        this.#screens[done.length] = await this.#live(real.observe(options, signal));
        return this.#screens[done.length] as Observation;
      },
      perform: async (action, signal) => {
        const known = this.#steps?.[done.length];
        const same = known && hashJson(known.action) === hashJson(action);
        if (known && !same) await this.#walkAgain(task, done, signal);
        const performed = same ? known.performed : await this.#step(action, signal);
        done.push(action);
        looked = false;
        return performed;
      },
    });
  }

  async #walkAgain(task: Task, actions: readonly Action[], signal: AbortSignal): Promise<void> {
    await this.#live(this.#environment.reset(task, signal));
    [this.#steps, this.#screens] = [[], []];
    for (const action of actions) await this.#step(action, signal);
  }

  async #step(action: Action, signal: AbortSignal): Promise<Performed> {
    const performed = await this.#live(this.#environment.perform(action, signal));
    this.#steps?.push({ action, performed });
    return performed;
  }

  #live<T>(work: Promise<T>): Promise<T> {
    return work.catch((error) => {
      this.#steps = undefined;
      throw error;
    });
  }
}
