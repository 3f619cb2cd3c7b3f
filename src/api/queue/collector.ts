import { unique } from '../../core/collections.ts';
import type { EpisodeSpec } from '../../core/episode.ts';
import type { Domain } from '../../core/vocabulary.ts';
import type { JobList } from '../../queue/jobs.ts';
import type { Joined, Message, Offer } from '../../queue/offer.ts';
import { collectEpisode } from '../../queue/transfer.ts';
import { scoreAsItStands } from '../../run/attempts.ts';
import { differences, joinInfo } from '../../run/differences.ts';
import type { Judge } from '../../scoring/judge.ts';
import type { RunListener } from '../run.ts';
import type { Sitting } from '../sitting.ts';

const LISTEN_MS = 500;
/** A domain that no worker serves is named after this long, and again each minute. */
const PATIENCE_MS = 5000;
const REMINDER_MS = 60_000;

export interface CollectorParts {
  sitting: Sitting;
  offer: Offer;
  lists: ReadonlyMap<Domain, JobList>;
  judge: Judge;
  listener: RunListener;
  /** The server's address, for messages. */
  queue: string;
}

/** Stores the episodes that workers deliver, and keeps track of who is at work. */
export class Collector {
  readonly #parts: CollectorParts;
  readonly #pending: Map<string, EpisodeSpec>;
  readonly #workers = new Map<string, Domain[]>();
  #halt: string | undefined;
  #remindAt = performance.now() + PATIENCE_MS;

  constructor(parts: CollectorParts) {
    this.#parts = parts;
    this.#pending = new Map(parts.sitting.left.flat().map(({ spec }) => [spec.id, spec]));
  }

  /** Resolves with why the run stopped early, if it did. Whatever was begun is in the folder by then. */
  async collect(signal: AbortSignal): Promise<string | undefined> {
    const { offer } = this.#parts;
    let stopped: string | undefined;
    let lookAt = 0;
    while (this.#pending.size > 0 && !signal.aborted && !stopped) {
      if (performance.now() >= lookAt) {
        stopped = await this.#look();
        lookAt = performance.now() + LISTEN_MS;
      }
      if (!stopped && this.#pending.size > 0) await offer.listen(LISTEN_MS, (message) => this.#handle(message));
    }
    await offer.seal();
    for (const spec of [...this.#pending.values()]) await this.#takeUnfinished(spec);
    return stopped;
  }

  async #handle(message: Message): Promise<void> {
    const { sitting, offer, listener } = this.#parts;
    if (message.type === 'joined') return this.#welcome(message);
    if (message.type === 'left') {
      const { worker, domain, why } = message;
      this.#halt = why;
      this.#workers.set(worker, this.#workers.get(worker)?.filter((one) => one !== domain) ?? []);
      return listener.say(`Worker ${worker} has left ${domain}. ${why}`);
    }
    const { result } = message;
    if (!this.#pending.has(result.episode)) return;
    await collectEpisode(sitting.folder, offer, result.episode);
    await sitting.record(result);
    this.#pending.delete(result.episode);
  }

  async #welcome({ worker, domains, refusals, facts }: Joined): Promise<void> {
    const { sitting, listener } = this.#parts;
    this.#workers.set(worker, domains);
    if (domains.length > 0) listener.say(`Worker ${worker} serves ${domains.join(', ')}.`);
    for (const refusal of refusals) listener.say(`Worker ${worker} ${refusal}`);
    if (!facts) return;
    const { info } = sitting;
    // Each worker has checked itself against the run, but not against those that joined with it.
    const apart = differences(info, { ...info, hashes: facts.hashes }).map(
      (one) => `From one worker to another, ${one}.`,
    );
    sitting.info = joinInfo(info, { ...facts, notes: [...(facts.notes ?? []), ...apart] });
    for (const note of sitting.info.notes?.slice(info.notes?.length) ?? []) listener.warn(note);
    await sitting.folder.writeInfo(sitting.info);
  }

  /** Resolves with a reason to stop, if there is one. */
  async #look(): Promise<string | undefined> {
    const { offer, lists, listener, queue } = this.#parts;
    if (!(await offer.keepOpen())) return `The queue at ${queue} has lost the run.`;
    for (const list of lists.values()) {
      for (const { episodes, reason } of await list.takeFailed())
        for (const spec of episodes.flatMap((id) => this.#pending.get(id) ?? []))
          await this.#takeUnfinished(spec, reason);
    }
    const served = new Set<Domain>();
    for (const [worker, domains] of this.#workers)
      if (await offer.isAttendedBy(worker)) for (const domain of domains) served.add(domain);
    const waiting = unique([...this.#pending.values()].map(({ scenario }) => scenario.domain));
    const unserved = waiting.filter((domain) => !served.has(domain));
    if (unserved.length === 0) return undefined;
    if (this.#halt && unserved.length === waiting.length) return this.#halt;
    if (performance.now() < this.#remindAt) return undefined;
    this.#remindAt = performance.now() + REMINDER_MS;
    listener.say(`Waiting for a worker that serves ${unserved.join(', ')}: trompe worker --queue ${queue}`);
    return undefined;
  }

  /** Its log may hold a hit, or replies that a resumed run need not pay for. */
  async #takeUnfinished(spec: EpisodeSpec, failure?: string): Promise<void> {
    const { sitting, offer, judge } = this.#parts;
    const { folder, info } = sitting;
    this.#pending.delete(spec.id);
    if (!(await collectEpisode(folder, offer, spec.id)) && !failure) return;
    const result = await scoreAsItStands(spec, { store: folder, judge, agent: info.settings.agent });
    await sitting.record(failure && result.status === 'error' ? { ...result, reason: failure } : result, !failure);
  }
}
