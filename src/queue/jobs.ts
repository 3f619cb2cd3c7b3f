import { DelayedError, Queue, Worker } from 'bullmq';
import { within } from '../core/deadline.ts';
import type { Domain } from '../core/vocabulary.ts';
import { type QueueServer, SILENCE_MS } from './connect.ts';
import type { Offer } from './offer.ts';

const ADDED_AT_ONCE = 500;
/** Time for a worker that keeps failing to find that out, and to leave. */
const HANDED_BACK_MS = 2000;

/** Episodes of one task. */
interface JobData {
  episodes: string[];
}

/** The run's side of one domain's jobs. */
export class JobList {
  readonly #queue: Queue;

  constructor({ connection }: QueueServer, { prefix }: Offer, domain: Domain) {
    this.#queue = new Queue(domain, { connection, prefix, streams: { events: { maxLen: 100 } } });
    // The run's own connection reports an outage.
    this.#queue.on('error', () => {});
  }

  async add(jobs: readonly string[][]): Promise<void> {
    for (let start = 0; start < jobs.length; start += ADDED_AT_ONCE) {
      const some = jobs.slice(start, start + ADDED_AT_ONCE);
      await this.#queue.addBulk(
        some.map((episodes) => ({ name: 'episodes', data: { episodes }, opts: { removeOnComplete: true } })),
      );
    }
  }

  /** Those that will not be tried again. Each is given once. */
  async takeFailed(): Promise<(JobData & { reason: string })[]> {
    const failed = await within(SILENCE_MS, 'The queue', this.#queue.getFailed());
    for (const job of failed) await job.remove();
    return failed.map(({ data, failedReason = '' }) => ({
      ...data,
      reason: /stalled/.test(failedReason) ? 'Two workers died on this episode.' : `Its worker failed: ${failedReason}`,
    }));
  }

  close(): Promise<void> {
    // It would wait for a server that has gone.
    return within(1000, 'The queue', this.#queue.close()).catch(() => void this.#queue.disconnect().catch(() => {}));
  }
}

export interface Taking {
  domain: Domain;
  jobsAtOnce: number;
  leaseMs: number;
  /** Resolves with false to hand the job back. */
  work(episodes: string[]): Promise<boolean>;
}

/** A worker's side. `close` takes no more jobs, and waits for those that it has. */
export function takeJobs(
  { connection }: QueueServer,
  { prefix }: Offer,
  { domain, jobsAtOnce, leaseMs, work }: Taking,
): { close(): Promise<void> } {
  const worker = new Worker<JobData>(
    domain,
    async (job, token) => {
      if (await work(job.data.episodes)) return;
      // Not a failure, so it does not use up the job's one more try.
      await job.moveToDelayed(Date.now() + HANDED_BACK_MS, token);
      throw new DelayedError();
    },
    {
      ...{ connection, prefix, concurrency: jobsAtOnce },
      ...{ lockDuration: leaseMs, stalledInterval: Math.ceil(leaseMs / 3) },
      // An episode that kills its worker must not go on to kill them all.
      maxStalledCount: 1,
    },
  );
  worker.on('error', () => {});
  return worker;
}
