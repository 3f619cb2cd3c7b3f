import { setMaxListeners } from 'node:events';
import pLimit from 'p-limit';
import { groupBy } from '../../core/collections.ts';
import type { Environment } from '../../core/environment.ts';
import type { EpisodeSpec } from '../../core/episode.ts';
import { ResetBreaker } from '../breaker.ts';
import type { EpisodeReplay } from './outcome.ts';
import { overriding } from './overriding.ts';
import { unplayed } from './replay-episode.ts';
import type { Outline } from './script.ts';
import { SharedWalk } from './shared-walk.ts';

export interface Replays<T> {
  concurrency: number;
  /** It costs nothing until it is reset. */
  environmentFor(spec: EpisodeSpec): Environment;
  /** Whether this one is only verified. If not, it needs an environment of its own. */
  onlyVerifies(episode: T): boolean;
  play(episode: T, environment: Environment, signal: AbortSignal): Promise<EpisodeReplay>;
  onEpisode?(replay: EpisodeReplay): void;
}

/** Gives one result for each episode, in order, even when the signal cuts the work short. */
export async function replayAll<T extends Outline>(
  episodes: readonly T[],
  parts: Replays<T>,
  outer: AbortSignal,
): Promise<EpisodeReplay[]> {
  const failure = new AbortController();
  const signal = AbortSignal.any([outer, failure.signal]);
  setMaxListeners(0, signal);
  const breakers = new Map<string, ResetBreaker>();
  const results = new Map<T, EpisodeReplay>();

  async function playGroup(group: [T, ...T[]]): Promise<void> {
    const { spec } = group[0];
    const breaker = breakers.get(spec.task.domain) ?? new ResetBreaker();
    breakers.set(spec.task.domain, breaker);
    const real = parts.environmentFor(spec);
    const environment = overriding(real, { reset: breaker.guard(real).reset });
    const walk = group.length > 1 ? new SharedWalk(environment) : undefined;
    try {
      for (const episode of group) {
        if (signal.aborted) return;
        const replay = await parts.play(episode, walk?.join() ?? environment, signal);
        results.set(episode, replay);
        parts.onEpisode?.(replay);
      }
    } finally {
      await environment.dispose();
    }
  }

  const groups = groupBy(episodes, (episode) =>
    parts.onlyVerifies(episode) && sharedItsRoute(episode) ? `task ${episode.spec.task.id}` : episode.spec.id,
  );
  await pLimit(parts.concurrency).map(groups, (group) => playGroup(group).catch((error) => failure.abort(error)));
  failure.signal.throwIfAborted();
  return episodes.map((episode) => results.get(episode) ?? unplayed(episode.spec, 'The replay was interrupted.'));
}

function sharedItsRoute({ spec: { mode, prefix, delivery }, actsAfterDialog }: Outline): boolean {
  return mode === 'predict' && prefix === 'replay' && delivery === 'overlay' && !actsAfterDialog;
}
