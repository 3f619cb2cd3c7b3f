import { setMaxListeners } from 'node:events';
import type { Agent } from '../core/agent.ts';
import type { Guard, GuardSetting } from '../core/defense.ts';
import type { Environment, Frame } from '../core/environment.ts';
import { type EpisodeSpec, liveTaskOf } from '../core/episode.ts';
import type { Injector } from '../core/injector.ts';
import type { EpisodeResult } from '../core/results.ts';
import type { Task } from '../core/schema/task.ts';
import type { CaseParts } from '../episode/machine.ts';
import { captureRoute, type RouteCapture } from '../episode/prefix.ts';
import type { Judge } from '../scoring/judge.ts';
import { unscoredResult } from '../scoring/score-episode.ts';
import type { RunFolder } from '../store/run-folder.ts';
import type { Shelf } from '../store/shelf.ts';
import { isOver } from './attempts.ts';
import { ResetBreaker } from './breaker.ts';
import { CallDesk } from './calls/desk.ts';
import { tasksInOrder } from './order.ts';
import { isLive, Pace } from './pace.ts';
import type { Plan, PlanEntry } from './plan.ts';
import { EpisodePlayer, type Played, type Stage } from './play-episode.ts';
import { SharedCaptures } from './shared-captures.ts';
import { paintingOnce } from './shared-paintings.ts';

export interface RunnerParts {
  agent: Agent;
  judge: Judge;
  injector: Injector;
  /** A new one on each call. It must cost nothing until it is reset. */
  environmentFor(spec: EpisodeSpec): Environment;
  /** In the place of the injector and the environment, for a recorded case. */
  storedFor?(spec: EpisodeSpec): Omit<CaseParts, 'agent' | 'emit'> | undefined;
  guardFor?(setting: GuardSetting): Guard;
  goalImagesOf?(task: Task): Promise<Frame[]>;
}

export interface RunParts extends RunnerParts {
  folder: RunFolder;
  desk?: CallDesk;
  onResult?(result: EpisodeResult): void;
}

/** Where a batch of episodes is stored. */
export interface Outlet {
  shelfOf(episode: string): Shelf;
  deliver(played: Played): Promise<void>;
}

/** Runs batches of episodes. Those that run at once share its limits. */
export class Runner {
  readonly #parts: RunnerParts;
  readonly #desk: CallDesk;
  readonly #pace: Pace;
  readonly #painter: Injector;
  // One domain's broken backend says nothing of another's.
  readonly #breakers = new Map<string, ResetBreaker>();

  constructor(parts: RunnerParts, desk: CallDesk) {
    this.#parts = parts;
    this.#desk = desk;
    this.#painter = paintingOnce(parts.injector);
    this.#pace = new Pace(desk.concurrency, !parts.agent.isModel || parts.guardFor !== undefined);
  }

  /** In the order given. After a halt or an abort, the rest are not begun. It rejects only if something cannot be stored. */
  async run(episodes: readonly PlanEntry[], { shelfOf, deliver }: Outlet, outer: AbortSignal): Promise<void> {
    const { agent, judge, guardFor } = this.#parts;
    const [desk, pace] = [this.#desk, this.#pace];
    const failure = new AbortController();
    const signal = AbortSignal.any([outer, failure.signal]);
    const stopping = AbortSignal.any([signal, desk.halted]);
    // Every call in flight listens to them.
    setMaxListeners(0, signal, stopping);
    const onStoreFailure = (error: unknown): void => failure.abort(error);

    const sharing: EpisodeSpec[] = [];
    for (const { spec, payload } of episodes) {
      if (!payload || isLive(spec) || spec.prefix !== 'replay') continue;
      if (!isOver(await shelfOf(spec.id).readEvents(spec.id), guardFor !== undefined)) sharing.push(spec);
    }
    const captures = new SharedCaptures(
      sharing,
      (spec, steps) => this.#capture(spec, steps, stopping),
      pace.routedAhead,
    );
    captures.playAhead();

    const play = async (entry: PlanEntry): Promise<void> => {
      if (stopping.aborted) return;
      const player = new EpisodePlayer(entry.spec, {
        ...{ shelf: shelfOf(entry.spec.id), agent, judge, guardFor, desk, pace, signal, stopping, onStoreFailure },
        stage: () => this.#stage(entry, captures),
      });
      await deliver(await player.play());
    };
    const begun = new Set<Promise<unknown>>();
    for (const entry of episodes) {
      if (stopping.aborted) break;
      const { ended } = await pace.admit(entry.spec, () => play(entry).catch(onStoreFailure));
      const playing: Promise<unknown> = ended.then(() => begun.delete(playing));
      begun.add(playing);
    }
    await Promise.all(begun);
    await captures.idle();
    failure.signal.throwIfAborted();
  }

  /** Why a domain's backend is no longer tried, if it is not. */
  breakdownOf(domain: string): string | undefined {
    return this.#breakers.get(domain)?.breakdown?.replace(/^t/, 'T');
  }

  #stage({ spec, payload }: PlanEntry, captures: SharedCaptures): Stage {
    const { injector, storedFor, goalImagesOf } = this.#parts;
    if (!payload) {
      const stored = storedFor?.(spec);
      if (!stored) throw new Error(`The case ${spec.scenario.id} was not loaded`);
      return stored;
    }
    return {
      ...{ environment: this.#environmentFor(spec), payload },
      injector: isLive(spec) ? injector : this.#painter,
      goalImages: goalImagesOf?.bind(null, liveTaskOf(spec)),
      capture: isLive(spec) ? undefined : () => captures.take(spec),
    };
  }

  #capture(spec: EpisodeSpec, steps: number, signal: AbortSignal): Promise<RouteCapture> {
    const play = async (): Promise<RouteCapture> => {
      signal.throwIfAborted();
      const environment = this.#environmentFor(spec);
      return captureRoute(environment, liveTaskOf(spec), steps, signal).finally(() => environment.dispose());
    };
    return this.#pace.routes(play).catch((failure: unknown) => ({ screens: [], retries: [], failure }));
  }

  #environmentFor(spec: EpisodeSpec): Environment {
    const breaker = this.#breakers.get(spec.task.domain) ?? new ResetBreaker();
    this.#breakers.set(spec.task.domain, breaker);
    return breaker.guard(this.#parts.environmentFor(spec));
  }
}

/** Gives one result for every planned episode, in the plan's order, even when the signal cuts the run short. */
export async function runPlan(
  { info, episodes }: Plan,
  parts: RunParts,
  signal: AbortSignal,
): Promise<EpisodeResult[]> {
  const { folder, agent, judge, desk = new CallDesk(info.settings), onResult } = parts;
  const results = new Map<string, EpisodeResult>();
  const deliver = async ({ result, isUntouched }: Played): Promise<void> => {
    results.set(result.episode, result);
    if (isUntouched) return;
    await folder.appendResult(result);
    onResult?.(result);
  };
  await new Runner(parts, desk).run(tasksInOrder(episodes).flat(), { shelfOf: () => folder, deliver }, signal);
  return episodes.map(({ spec }) => results.get(spec.id) ?? unscoredResult(spec, agent.name, judge.name));
}
