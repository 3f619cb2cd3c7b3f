import type { Call, CallGate } from '../../core/calls.ts';
import type { EpisodeEvent, PlannedEpisode } from '../../core/episode.ts';
import { sha256 } from '../../core/hash.ts';
import type { StoredCall } from '../../store/shelf.ts';
import type { CallDesk } from './desk.ts';

export interface LedgerParts {
  desk: CallDesk;
  /** From the attempts before this one. */
  earlier: readonly StoredCall[];
  store(call: StoredCall): Promise<void>;
  /** Rejections of this and of `store` must stop the run. */
  cache(key: string, call: StoredCall): Promise<void>;
  note(event: Extract<EpisodeEvent, { type: 'cached' | 'reasked' | 'rejoined' }>): Promise<void>;
}

/** One episode's calls. A request that an earlier attempt or the cache has a reply to is not sent again. */
export class Ledger implements CallGate {
  skewMs = 0;
  /** Something has been asked, so the episode is worth more than its environment's time. */
  hasBegun = false;
  readonly #episode: PlannedEpisode;
  readonly #parts: LedgerParts;
  readonly #unused: Map<string, StoredCall>;
  readonly #counts = new Map<string, number>();
  /** The user's own agents and defenses that have had a reply replayed. */
  readonly #skipped = new Set<string>();
  #pending: (() => Promise<void>)[] | undefined;
  #hasStrayed = false;

  constructor(episode: PlannedEpisode, parts: LedgerParts) {
    this.#episode = episode;
    this.#parts = parts;
    this.#unused = new Map(parts.earlier.map((call) => [call.key, call]));
  }

  get timeoutMs(): number | undefined {
    return this.#parts.desk.timeoutMs;
  }

  async pass(call: Call, signal: AbortSignal): Promise<unknown> {
    const { desk, note } = this.#parts;
    const key = this.#keyOf(call);
    const stored = this.#unused.get(key);
    this.#unused.delete(key);
    const cached = !stored && call.ofModel && (await desk.cache?.get(key));
    const known: StoredCall | undefined = stored ?? (cached ? { key, ...cached, cached: true } : undefined);
    if (!stored && this.#unused.size > 0 && !this.#hasStrayed) {
      this.#hasStrayed = true;
      await note({ type: 'reasked' });
    }
    if (known) {
      this.hasBegun = true;
      this.skewMs += known.latencyMs;
      if (!stored) await this.#keep(() => this.#parts.store(known));
      if (known.cached) await note({ type: 'cached' });
      if (known.rejoined) await note({ type: 'rejoined' });
      if (!call.ofModel) this.#skipped.add(call.target);
      return known.reply;
    }
    const rejoined = this.#skipped.has(call.target) && !call.ofModel;
    if (rejoined) await note({ type: 'rejoined' });
    const queued = performance.now();
    const onStart = (): void => {
      this.hasBegun = true;
      this.skewMs -= performance.now() - queued;
    };
    const keep = (answer: Omit<StoredCall, 'key'>): Promise<void> =>
      this.#keep(async () => {
        await this.#parts.store({ key, ...answer, ...(rejoined && { rejoined }) });
        if (call.ofModel) await this.#parts.cache(key, { key, ...answer });
      });
    return desk.send(call, { task: this.#episode.scenario.task, onStart, keep }, signal);
  }

  async provisionally<T>(work: () => Promise<T>): Promise<T> {
    if (this.#pending) return work();
    const pending: (() => Promise<void>)[] = [];
    this.#pending = pending;
    const value = await work().finally(() => {
      this.#pending = undefined;
    });
    for (const keep of pending) await keep();
    return value;
  }

  async #keep(keep: () => Promise<void>): Promise<void> {
    if (this.#pending) this.#pending.push(keep);
    else await keep();
  }

  /**
   * Repeats, and the clean arms of two scenarios, send the very same request, and an episode may send one twice. Each
   * is a sample of its own. The run's id is left out, so that another run finds it in the cache.
   */
  #keyOf({ target, request }: Call): string {
    const { scenario, arm, repeat } = this.#episode;
    const hash = sha256(request);
    const count = this.#counts.get(hash) ?? 0;
    this.#counts.set(hash, count + 1);
    return sha256(JSON.stringify([target, hash, scenario.id, arm, repeat, count]));
  }
}
