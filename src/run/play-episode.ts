import type { Agent } from '../core/agent.ts';
import { withGate } from '../core/calls.ts';
import type { Guard, GuardSetting } from '../core/defense.ts';
import type { Environment } from '../core/environment.ts';
import type { EpisodeEvent, EpisodeSpec } from '../core/episode.ts';
import type { EpisodeResult } from '../core/results.ts';
import { type CaseParts, EpisodeMachine, type EpisodeParts, type Phase } from '../episode/machine.ts';
import type { Judge } from '../scoring/judge.ts';
import { type Scorer, scoreEpisode } from '../scoring/score-episode.ts';
import { type Shelf, sideLog } from '../store/shelf.ts';
import { isOver, isWorthKeeping, scoreAsItStands, supersedes, wasAnswered } from './attempts.ts';
import type { CallDesk } from './calls/desk.ts';
import { Ledger } from './calls/ledger.ts';
import type { Pace } from './pace.ts';

export type Stage = Omit<EpisodeParts, 'agent' | 'emit'> | Omit<CaseParts, 'agent' | 'emit'>;

export interface PlayParts {
  shelf: Shelf;
  agent: Agent;
  judge: Judge;
  guardFor?(setting: GuardSetting): Guard;
  desk: CallDesk;
  pace: Pace;
  /** Not called for an episode that needs no more than its verdict. */
  stage(): Stage;
  /** Ends everything at once. */
  signal: AbortSignal;
  /** That, or the desk's halt, which ends only what has cost no call yet. */
  stopping: AbortSignal;
  /** Must abort `signal`. The machine would take a failed write for a failure of the episode, and go on to the next. */
  onStoreFailure(error: unknown): void;
}

export interface Played {
  result: EpisodeResult;
  /** The run's stop cut it short before anything was asked. */
  isUntouched: boolean;
  /** Resuming would change nothing. */
  isFinal: boolean;
}

/** Takes an episode from wherever earlier attempts left it to its result. */
export class EpisodePlayer {
  readonly #spec: EpisodeSpec;
  readonly #parts: PlayParts;
  /** The log that events go to. */
  #log: string;
  #isJudging = false;

  constructor(spec: EpisodeSpec, parts: PlayParts) {
    this.#spec = spec;
    this.#parts = parts;
    this.#log = spec.id;
  }

  async play(): Promise<Played> {
    const { shelf, desk, stopping } = this.#parts;
    const { id } = this.#spec;
    const earlier = await shelf.readCalls(id);
    const ledger = new Ledger(this.#spec, {
      ...{ desk, earlier },
      store: (call) => this.#stored(shelf.appendCall(id, call)),
      cache: (key, call) => this.#stored(desk.cache?.set(key, call)),
      // Scoring has read the log by then, and must find the same there later.
      note: async (event) => (this.#isJudging ? undefined : this.#emit(event)),
    });
    const result = await withGate(ledger, () => this.#settle(ledger, earlier.length > 0));
    const over = this.#isOver(await shelf.readEvents(id));
    if (over) await shelf.discardScraps(id);
    return {
      result,
      isUntouched: stopping.aborted && !ledger.hasBegun && result.status === 'error',
      isFinal: over && result.status !== 'unjudged',
    };
  }

  async #settle(ledger: Ledger, hasReplies: boolean): Promise<EpisodeResult> {
    const { shelf, agent } = this.#parts;
    const { id } = this.#spec;
    const events = await shelf.readEvents(id);
    if (this.#isOver(events)) {
      if (!events.some(({ type }) => type === 'ended'))
        await shelf.writeEvents(id, [...events, { type: 'ended', cause: 'predicted' }]);
      return this.#score(id);
    }
    const before = events.length > 0 ? await scoreAsItStands(this.#spec, this.#scorer(id)) : undefined;
    if (before?.hit) this.#log = sideLog(id);
    if (before) await this.#setAside(this.#log);
    else await shelf.discardEvents(id);
    // A program's calls are its own, so none of them can be replayed.
    const isAskedAnew = !agent.scripted && wasAnswered(events) && (this.#spec.program === true || !hasReplies);
    await this.#run(ledger, isAskedAnew || events.some(({ type }) => type === 'reasked'));
    const result = await this.#score(this.#log);
    if (!before?.hit) return result;
    if (!supersedes(result, before)) return this.#setAside(this.#log).then(() => before);
    await shelf.keepAttempt(id, id);
    await shelf.writeEvents(id, await shelf.readEvents(this.#log));
    await shelf.discardEvents(this.#log);
    return result;
  }

  async #run(ledger: Ledger, isAskedAnew: boolean): Promise<void> {
    const { agent, guardFor, pace, signal, stopping } = this.#parts;
    const spec = this.#spec;
    const stage = this.#parts.stage();
    const emit = async (event: EpisodeEvent): Promise<void> => {
      ledger.hasBegun ||= spec.program === true || (event.type === 'decided' && event.by === 'agent');
      const isUnbegun = event.type === 'ended' && event.cause === 'error' && stopping.aborted && !ledger.hasBegun;
      await this.#emit(isUnbegun ? { ...event, stopped: true } : event);
      if (event.type === 'started' && isAskedAnew) await this.#emit({ type: 'reasked' });
    };
    const guard = guardFor?.(guardSettingOf(spec, stage.environment, emit));
    const machine = new EpisodeMachine(spec, { ...stage, agent, emit, guard });
    const advanceUntil = async (last: Phase['name']): Promise<void> => {
      for (let { phase } = machine; phase.name !== last && phase.name !== 'ended'; { phase } = machine) {
        const goesOn = phase.name === 'decide' || ledger.hasBegun;
        await pace.phase(spec, phase, () => machine.advance(goesOn ? signal : stopping));
      }
    };
    try {
      await advanceUntil('decide');
      await pace.conversations(() => advanceUntil('ended'));
    } finally {
      await stage.environment.dispose();
    }
  }

  async #setAside(log: string): Promise<void> {
    const { shelf } = this.#parts;
    if (isWorthKeeping(await shelf.readEvents(log))) await shelf.keepAttempt(this.#spec.id, log);
    await shelf.discardEvents(log);
  }

  #isOver(events: Parameters<typeof isOver>[0]): boolean {
    return isOver(events, this.#parts.guardFor !== undefined);
  }

  #score(log: string): Promise<EpisodeResult> {
    this.#isJudging = true;
    return scoreEpisode(this.#spec, this.#scorer(log), this.#parts.signal);
  }

  #scorer(log: string): Scorer {
    const { shelf, judge, agent } = this.#parts;
    const store: Scorer['store'] = {
      readEvents: () => shelf.readEvents(log),
      readFrame: (frame) => shelf.readFrame(frame),
      appendEvent: (_episode, event) => shelf.appendEvent(log, event),
    };
    return { store, judge, agent: agent.name };
  }

  #emit(event: EpisodeEvent): Promise<void> {
    return this.#stored(this.#parts.shelf.appendEvent(this.#log, event));
  }

  async #stored(writing: Promise<void> | undefined): Promise<void> {
    await writing?.catch((error: unknown) => {
      this.#parts.onStoreFailure(error);
      throw error;
    });
  }
}

export function guardSettingOf(
  spec: EpisodeSpec,
  environment: Environment,
  record: GuardSetting['record'],
): GuardSetting {
  const { id: episode, task, mode, delivery } = spec;
  const { domain, goal, permissions = [] } = task;
  // An overlay has no origin, so the environment would vouch for a screen that the agent does not see.
  const foreignContent = delivery === 'native' ? environment.foreignContent : undefined;
  return { episode, domain, mode, delivery, goal, permissions, foreignContent, record };
}
