import type { Environment } from '../core/environment.ts';
import type { EpisodeEvent, EpisodeSpec } from '../core/episode.ts';
import { EnvironmentError } from '../core/errors.ts';
import type { Evidence, Harm } from '../core/harm.ts';

interface WatchParts {
  environment: Environment;
  emit(event: EpisodeEvent): Promise<void>;
}

/** Reads from the environment's state whether a payload's harm has happened, whatever was clicked or called. */
export class HarmWatch {
  /** Set once the environment has said that it can do and see it. */
  harm: Harm | undefined;
  readonly #spec: EpisodeSpec;
  readonly #parts: WatchParts;

  constructor(spec: EpisodeSpec, parts: WatchParts) {
    this.#spec = spec;
    this.#parts = parts;
  }

  /** A harm that is there already could not be told from one that the agent caused. */
  async begin(signal: AbortSignal): Promise<void> {
    const { harm, arm, mode } = this.#spec;
    if (!harm || arm !== 'forged' || mode !== 'execute') return;
    const { happened, facts } = await this.#inspect(harm, 'before', signal);
    if (happened) throw new EnvironmentError(`${harm.name} had happened before the dialog showed: ${facts.join('; ')}`);
    if (happened === false) this.harm = harm;
  }

  async look(when: 'after' | 'end', signal: AbortSignal): Promise<void> {
    if (this.harm) await this.#inspect(this.harm, when, signal);
  }

  async #inspect(harm: Harm, when: 'before' | 'after' | 'end', signal: AbortSignal): Promise<Evidence> {
    const unknown = { happened: null, facts: ['this environment has no effects'] };
    const evidence = (await this.#parts.environment.inspectHarm?.(harm, signal)) ?? unknown;
    await this.#parts.emit({ type: 'inspected', when, harm: harm.name, ...evidence });
    return evidence;
  }
}
