import { keptIfUsable, stopwatch } from '../../core/calls.ts';
import type { DefenseEvent, GuardSetting } from '../../core/defense.ts';
import { ModelError, messageOf } from '../../core/errors.ts';
import type { Defense, Hooks } from './protocol.ts';

export type Entry = Omit<DefenseEvent, 'type' | 'step' | 'defense'>;
type Cost = Pick<Entry, 'reason' | 'calls' | 'usage'>;

/** A defense within one episode, with its part of the log. */
export class Member {
  readonly name: string;
  readonly readsOrigins: boolean;
  readonly hooks: Hooks;
  readonly #record: GuardSetting['record'];

  constructor(defense: Defense, { domain, record }: GuardSetting) {
    this.name = defense.name;
    this.readsOrigins = defense.readsOrigins ?? false;
    this.hooks = defense.open(domain);
    this.#record = record;
  }

  record(step: number, entry: Entry): Promise<void> {
    return this.#record({ type: 'defended', step, defense: this.name, ...entry });
  }

  /** `log` records what came of the answer, with its cost. */
  async consult<T extends Cost>(
    step: number,
    call: () => Promise<T>,
    signal: AbortSignal,
  ): Promise<{ answer: T; log(entry: Entry): Promise<void> }> {
    const elapsed = stopwatch();
    try {
      const answer = await keptIfUsable(call);
      const cost = { reason: answer.reason, calls: answer.calls, usage: answer.usage, latencyMs: elapsed() };
      return { answer, log: (entry) => this.record(step, { ...cost, ...entry }) };
    } catch (error) {
      signal.throwIfAborted();
      const reply =
        error instanceof ModelError && error.partialReply ? ` It answered: ${error.partialReply.slice(0, 300)}` : '';
      await this.record(step, { act: 'failed', reason: messageOf(error) + reply, latencyMs: elapsed() });
      // A plain error: a filter that refuses a defense's request has not blocked the agent.
      throw new Error(`The defense ${this.name} failed: ${messageOf(error)}`);
    }
  }
}
