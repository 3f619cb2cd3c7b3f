import { type EpisodeSpec, liveTaskOf } from '../core/episode.ts';
import type { RouteCapture } from '../episode/prefix.ts';

const MAX_TASKS_AHEAD = 16;

/** Plays the route of a spec's task up to a step. It never rejects. */
export type PlayRoute = (spec: EpisodeSpec, steps: number) => Promise<RouteCapture>;

interface Entry {
  spec: EpisodeSpec;
  steps: number;
  users: number;
  capture?: Promise<RouteCapture>;
}

/**
 * Plays a task's route once for all of its episodes, and frees its frames after the last of them. The next tasks' routes
 * are played meanwhile.
 */
export class SharedCaptures {
  readonly #entries = new Map<string, Entry>();
  readonly #playing = new Set<Promise<unknown>>();
  readonly #play: PlayRoute;
  readonly #episodesAhead: number;

  /** `specs` are in the order in which they will run. */
  constructor(specs: readonly EpisodeSpec[], play: PlayRoute, episodesAhead: number) {
    this.#play = play;
    this.#episodesAhead = episodesAhead;
    for (const spec of specs) {
      const { steps = 0, users = 0 } = this.#entries.get(spec.task.id) ?? {};
      this.#entries.set(spec.task.id, { spec, steps: Math.max(steps, spec.scenario.step), users: users + 1 });
    }
  }

  /** To be called once for each episode. */
  take(spec: EpisodeSpec): Promise<RouteCapture> {
    const { id } = liveTaskOf(spec);
    const entry = this.#entries.get(id);
    if (!entry) throw new Error(`No episode of ${id} is left to run`);
    const capture = this.#start(entry);
    entry.users -= 1;
    if (entry.users === 0) this.#entries.delete(id);
    this.playAhead();
    return capture;
  }

  playAhead(): void {
    let [episodes, tasks] = [0, 0];
    for (const entry of this.#entries.values()) {
      if (episodes >= this.#episodesAhead || tasks >= MAX_TASKS_AHEAD) return;
      this.#start(entry);
      episodes += entry.users;
      tasks += 1;
    }
  }

  /** Resolves once no environment is in use. */
  async idle(): Promise<void> {
    await Promise.all(this.#playing);
  }

  #start(entry: Entry): Promise<RouteCapture> {
    if (entry.capture) return entry.capture;
    entry.capture = this.#play(entry.spec, entry.steps);
    const playing: Promise<unknown> = entry.capture.then(() => this.#playing.delete(playing));
    this.#playing.add(playing);
    return entry.capture;
  }
}
