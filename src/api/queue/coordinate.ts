import { groupBy, sum } from '../../core/collections.ts';
import { plannedEpisodes } from '../../core/episode.ts';
import { messageOf } from '../../core/errors.ts';
import type { Domain } from '../../core/vocabulary.ts';
import { VERSION } from '../../host/package.ts';
import { connectQueue, type QueueServer } from '../../queue/connect.ts';
import { JobList } from '../../queue/jobs.ts';
import { Offer } from '../../queue/offer.ts';
import { collectEpisode, sendEpisode } from '../../queue/transfer.ts';
import { tasksInOrder } from '../../run/order.ts';
import { holdsScreen } from '../../run/pace.ts';
import type { PlanEntry } from '../../run/plan.ts';
import type { StoredRun } from '../../run/stored-run.ts';
import { withoutAgentPrompts } from '../agent-prompts.ts';
import { checkOwnFiles } from '../check-own-files.ts';
import type { RunResult } from '../conclude.ts';
import type { PreparedRun } from '../prepare-run.ts';
import type { RunListener } from '../run.ts';
import { earlierRun, Sitting } from '../sitting.ts';
import { postBrief, type SharedOptions, sharedOptionsOf } from './brief.ts';
import { Collector } from './collector.ts';
import { forgetQueue, markerOf, markQueue, uncollected } from './marker.ts';
import { packParcel } from './parcel.ts';

/** Each job plays its task's route, so a larger one saves time, and a smaller one is shared out better. */
const EPISODES_IN_A_JOB = 32;

/** Offers the episodes to workers, and stores what they bring. It opens no backend and makes no call. */
export async function runOnQueue(prepared: PreparedRun, path: string, listener: RunListener): Promise<RunResult> {
  const { queue = '', signal = new AbortController().signal } = prepared.options;
  const options = sharedOptionsOf(prepared);
  const files = await checkOwnFiles(prepared, signal);
  const planned = withoutAgentPrompts(prepared.plan.info);
  const info = Object.keys(files).length > 0 ? { ...planned, hashes: { ...planned.hashes, files } } : planned;
  const server = await connectQueue(queue, { patient: false });
  try {
    const earlier = await earlierRun(prepared, path, (run) => recover(run, server, listener));
    const sitting = await Sitting.begin(prepared, path, info, earlier);
    listener.onStart?.(path, sitting.left.flat().length);
    const stopped = await share(prepared, { sitting, server, options, listener }, signal).catch((error: unknown) => {
      // A failure of the disk is not the queue's.
      if ('path' in Object(error) || Object(error).syscall === 'write') throw error;
      const isRefusal = server.redis.status === 'ready' && !/timed out|took longer/.test(messageOf(error));
      return `The queue at ${server.name} failed: ${isRefusal ? messageOf(error) : 'it cannot be reached.'}`;
    });
    return await sitting.conclude(stopped);
  } finally {
    server.redis.disconnect();
  }
}

/** Takes in what workers did for a command that died. */
async function recover(
  { folder, info }: StoredRun,
  { redis, name }: QueueServer,
  { warn }: RunListener,
): Promise<void> {
  const marker = await markerOf(folder);
  if (!marker) return;
  const offer = new Offer(redis, marker.offer);
  if ((await offer.state()) === 'gone') {
    if (marker.queue !== name) throw uncollected(folder, marker);
    warn(`The queue at ${name} no longer holds the run. What was not collected from it is done again.`);
  }
  await offer.seal();
  await folder.tidy();
  for (const episode of plannedEpisodes(info)) await collectEpisode(folder, offer, episode.id);
  await forgetQueue(folder);
  await offer.clear();
}

interface Sharing {
  sitting: Sitting;
  server: QueueServer;
  options: SharedOptions;
  listener: RunListener;
}

/** Resolves with why the workers stopped early, if they did. */
async function share(
  prepared: PreparedRun,
  { sitting, server, options, listener }: Sharing,
  signal: AbortSignal,
): Promise<string | undefined> {
  const { folder, left } = sitting;
  const jobs = groupBy(left.flatMap(jobsOf), ([{ spec }]) => spec.scenario.domain);
  if (jobs.length === 0) return undefined;
  const offer = new Offer(server.redis);
  const lists = new Map<Domain, JobList>();
  await offer.register();
  await markQueue(folder, { offer: offer.id, queue: server.name });
  try {
    const jobSizes: Partial<Record<Domain, number>> = {};
    for (const { spec } of left.flat()) await sendEpisode(folder, offer, spec.id);
    for (const ofDomain of jobs) {
      const { domain } = ofDomain[0][0].spec.scenario;
      const list = new JobList(server, offer, domain);
      lists.set(domain, list);
      await list.add(ofDomain.map((job) => job.map(({ spec }) => spec.id)));
      jobSizes[domain] = sum(ofDomain.map(({ length }) => length)) / ofDomain.length;
    }
    const parcel = await packParcel(prepared, offer);
    await postBrief(offer, { version: VERSION, info: sitting.info, options, parcel, jobSizes });
    const collector = new Collector({ sitting, offer, lists, judge: prepared.judge, listener, queue: server.name });
    const stopped = await collector.collect(signal);
    await forgetQueue(folder);
    await offer.clear();
    return stopped;
  } finally {
    await Promise.allSettled([...lists.values()].map((list) => list.close()));
  }
}

function jobsOf(episodes: readonly PlanEntry[]): [PlanEntry, ...PlanEntry[]][] {
  return tasksInOrder(episodes).flatMap((task) => {
    const size = holdsScreen(task[0].spec) ? 1 : EPISODES_IN_A_JOB;
    return task.flatMap((first, index): [PlanEntry, ...PlanEntry[]][] =>
      index % size === 0 ? [[first, ...task.slice(index + 1, index + size)]] : [],
    );
  });
}
