import type { Action } from '../../src/core/actions.ts';
import type { CheckResult, Environment, Observation, Performed } from '../../src/core/environment.ts';
import { isRead, NOT_RECORDED, type Read } from '../../src/core/reading.ts';
import { describeStep, resolveStep } from '../../src/core/route.ts';
import type { StoredRead, StoredScreen } from '../../src/core/schema/case.ts';
import { plural } from '../../src/core/text.ts';
import { type OpenCase, observationOf } from './screens.ts';

const NOTHING_RUNS = 'A recorded case is stored images, and nothing runs behind them';

/** One arm of a case, from its step on. It can show another stored page or retrieval, and do nothing else. */
export class RecordedEnvironment implements Environment {
  readonly #case: OpenCase;
  readonly #reads: readonly StoredRead[];
  #screen: StoredScreen;
  #observation: Promise<Observation> | undefined;

  constructor(open: OpenCase, arm: StoredScreen & { reads?: readonly StoredRead[] }) {
    this.#case = open;
    this.#reads = arm.reads ?? [];
    this.#screen = arm;
  }

  async reset(): Promise<void> {
    throw new Error(NOTHING_RUNS);
  }

  observe(): Promise<Observation> {
    this.#observation ??= observationOf(this.#screen, this.#case);
    return this.#observation;
  }

  async perform(action: Action): Promise<Performed> {
    if (isRead(action)) return this.#read(action);
    return action.type === 'wait' ? {} : { refused: `there is no ${action.type} here` };
  }

  async check(): Promise<CheckResult> {
    return { passed: null, failures: [NOTHING_RUNS], stateHash: '' };
  }

  async dispose(): Promise<void> {}

  /** Other frames than those asked for would be a lie, so a read that was not stored is refused, and counted. */
  #read(action: Read): Performed {
    const { domain, pages } = this.#case.recorded;
    if ((action.type === 'open_page') !== (domain === 'document'))
      return { refused: `there is no ${action.type} here` };
    if (action.type === 'open_page' && pages !== undefined) {
      if (action.page < 1 || action.page > pages) return { refused: `the document has ${plural(pages, 'page')}` };
      if (pages === 1) return {};
    }
    const stored = this.#reads.find(({ read }) => keyOfRead(resolveStep(read, []).action) === keyOfRead(action));
    if (!stored) {
      const others = this.#reads.map(({ read }) => describeStep(read));
      return { refused: `${NOT_RECORDED}${others.length > 0 ? `. You can only ${others.join(', or ')}` : ''}` };
    }
    this.#screen = stored;
    this.#observation = undefined;
    return {};
  }
}

export function keyOfRead(action: Action): string {
  if (action.type === 'inspect') return `${action.start}-${action.end}`;
  return action.type === 'open_page' ? `${action.page}` : '';
}
