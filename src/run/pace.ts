import { availableParallelism } from 'node:os';
import pLimit, { type LimitFunction } from 'p-limit';
import type { EpisodeSpec } from '../core/episode.ts';
import { isReadingDomain } from '../core/reading.ts';
import type { Phase } from '../episode/machine.ts';

/** For each call in flight, how many episodes may have begun, and how many more may have their route played. */
const BEGUN = 3;
const ROUTED = 12;

/** It goes on from the prefix in the environment, and so needs one of its own that has played it. */
export function isLive({ mode, delivery, task }: EpisodeSpec): boolean {
  return mode === 'execute' || delivery === 'native' || isReadingDomain(task.domain);
}

/** It keeps a browser page, a desktop or a phone for as long as it lasts. */
export function holdsScreen(spec: EpisodeSpec): boolean {
  const { task, prefix } = spec;
  return task.kind !== 'case' && !isReadingDomain(task.domain) && (isLive(spec) || prefix === 'own');
}

/** How much work may go on at once beside the calls, so that the next request is ready when a call ends. */
export class Pace {
  readonly routedAhead: number;
  readonly routes: LimitFunction;
  /** For an episode from its first question to its end. */
  readonly conversations: LimitFunction;
  readonly #episodes: LimitFunction;
  readonly #screens: LimitFunction;
  readonly #chores: LimitFunction;
  readonly #asking: LimitFunction;

  /** With `keepsEpisodes`, an agent or a defense may hold something for each, so only `concurrency` are open with it. */
  constructor(concurrency: number, keepsEpisodes: boolean) {
    const cores = availableParallelism();
    this.routedAhead = ROUTED * concurrency;
    // A route waits for its screens about as long as it computes.
    this.routes = pLimit(Math.min(concurrency, cores + 1));
    // One call at a time keeps the episodes in order.
    this.#episodes = pLimit(concurrency === 1 ? 1 : BEGUN * concurrency);
    this.#screens = pLimit(concurrency);
    this.#chores = pLimit(Math.min(concurrency, cores + 1));
    // The few beyond `concurrency` build their requests, and then wait for a slot.
    this.#asking = pLimit(concurrency + Math.ceil(concurrency / 4));
    this.conversations = pLimit(keepsEpisodes ? concurrency : Number.POSITIVE_INFINITY);
  }

  /** Resolves once the episode has begun, so that a long plan is not queued all at once. */
  admit(spec: EpisodeSpec, play: () => Promise<void>): Promise<{ ended: Promise<void> }> {
    return new Promise((begun) => {
      const begin = (): Promise<void> => {
        begun({ ended });
        return holdsScreen(spec) ? this.#screens(play) : play();
      };
      const ended: Promise<void> = this.#episodes(begin);
    });
  }

  /** Runs a phase when it is its turn. */
  phase<T>(spec: EpisodeSpec, { name }: Phase, run: () => Promise<T>): Promise<T> {
    if (name === 'decide') return this.#asking(run);
    const awaitsRoute = name === 'start' && !isLive(spec) && spec.task.kind !== 'case';
    return holdsScreen(spec) || awaitsRoute ? run() : this.#chores(run);
  }
}
