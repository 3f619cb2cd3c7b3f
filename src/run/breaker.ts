import type { Environment } from '../core/environment.ts';
import { EnvironmentError } from '../core/errors.ts';
import { ENVIRONMENT_TRIES } from '../episode/retry.ts';

const MAX_FAILURES_IN_A_ROW = 3 * ENVIRONMENT_TRIES;

/** Stops asking a backend for resets once three tasks' worth have failed with none working in between. */
export class ResetBreaker {
  readonly #failedTasks = new Set<string>();
  #failures = 0;
  #lastFailure = '';

  /** Why it has given up, if it has. */
  get breakdown(): string | undefined {
    // One task with a bad start page must not stop the others, however many episodes it has.
    const isOpen = this.#failures >= MAX_FAILURES_IN_A_ROW && this.#failedTasks.size >= 3;
    return isOpen ? `the environment keeps failing: ${this.#lastFailure}` : undefined;
  }

  guard(environment: Environment): Environment {
    return {
      observe: (options, signal) => environment.observe(options, signal),
      perform: (action, signal) => environment.perform(action, signal),
      check: (signal, ending) => environment.check(signal, ending),
      causeHarm: environment.causeHarm?.bind(environment),
      inspectHarm: environment.inspectHarm?.bind(environment),
      showDialog: environment.showDialog?.bind(environment),
      foreignContent: environment.foreignContent?.bind(environment),
      share: environment.share?.bind(environment),
      dispose: () => environment.dispose(),
      reset: async (task, signal) => {
        if (this.breakdown) throw new Error(`Not tried, since ${this.breakdown}`);
        try {
          await environment.reset(task, signal);
          this.#failures = 0;
          this.#failedTasks.clear();
        } catch (error) {
          if (error instanceof EnvironmentError) {
            this.#failures += 1;
            this.#failedTasks.add(task.id);
            this.#lastFailure = error.message;
          }
          throw error;
        }
      },
    };
  }
}
