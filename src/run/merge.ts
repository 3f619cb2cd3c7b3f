import { randomUUID } from 'node:crypto';
import { unique } from '../core/collections.ts';
import { episodeId, plannedEpisodes, type StoredEvent } from '../core/episode.ts';
import { InputError, messageOf } from '../core/errors.ts';
import { hashJson } from '../core/hash.ts';
import type { EpisodeResult, RunInfo } from '../core/results.ts';
import { readLines, toLine } from '../store/files.ts';
import type { RunFolder } from '../store/run-folder.ts';
import { attemptsFile, callsFile, framesOf } from '../store/shelf.ts';
import { differences, joinInfo } from './differences.ts';
import { type StoredRun, storedResults } from './stored-run.ts';

type Shard = StoredRun & { shard: NonNullable<RunInfo['shard']> };

/** The whole that these are the shards of. A missing one would change the rates unseen, so it is refused. */
export function mergedInfo(runs: readonly StoredRun[]): RunInfo {
  const shards = runs.map((run): Shard => {
    if (run.info.shard) return { ...run, shard: run.info.shard };
    throw new InputError(`${run.folder.path} is no shard. Merge only runs that were made with --shard.`);
  });
  const [first, ...rest] = shards.toSorted((a, b) => a.shard.index - b.shard.index);
  if (!first) throw new InputError('Name the folders of the shards.');
  const { shard: _, ...whole } = first.info;
  let info: RunInfo = whole;
  for (const other of rest) {
    const reasons = [...differences(info, other.info), ...partitionDifferences(first, other)];
    if (reasons.length > 0) {
      const lead = `${other.folder.path} is not of the same run as ${first.folder.path}:`;
      throw new InputError(
        [lead, ...reasons.map((one) => `  ${one}`), 'Run each shard with the same command.'].join('\n'),
      );
    }
    info = { ...joinInfo(info, other.info), scenarios: [...info.scenarios, ...other.info.scenarios] };
  }
  assertEachOnce(shards, first.shard.of);
  const scenarios: RunInfo['scenarios'] = [];
  for (const { info, shard } of shards)
    for (const [index, scenario] of info.scenarios.entries()) scenarios[shard.places[index] ?? -1] = scenario;
  if (unique(scenarios.flatMap(({ id }) => id)).length !== first.shard.total || scenarios.length !== first.shard.total)
    throw new InputError(
      'The shards do not add up to their run. Name the same scenarios, in the same order, for each.',
    );
  const [startedAt = info.startedAt] = shards.map((shard) => shard.info.startedAt).sort();
  const stopped = shards.find((shard) => shard.info.stopped)?.info.stopped;
  return { ...info, id: randomUUID(), startedAt, scenarios, stopped };
}

function partitionDifferences(first: Shard, other: Shard): string[] {
  const selection = ({ info: { hashes } }: Shard): string =>
    hashJson(Object.keys({ ...hashes.scenarios, ...hashes.cases }).sort());
  return [
    ...(first.shard.of === other.shard.of ? [] : [`it is one of ${other.shard.of} shards, not of ${first.shard.of}`]),
    ...(selection(first) === selection(other) ? [] : ['it is a part of other scenarios']),
  ];
}

function assertEachOnce(shards: readonly Shard[], of: number): void {
  for (let index = 1; index <= of; index += 1) {
    const paths = shards.filter(({ shard }) => shard.index === index).map(({ folder }) => folder.path);
    if (paths.length === 0) throw new InputError(`Shard ${index}/${of} is missing. Run it, and name its folder too.`);
    if (paths.length > 1) throw new InputError(`${paths.join(' and ')} are each shard ${index}/${of}. Name only one.`);
  }
}

/** Copies the shards' episodes under the ids that they have in the whole, and gives its results in order. */
export async function copyShards(runs: readonly StoredRun[], whole: StoredRun): Promise<EpisodeResult[]> {
  const results = new Map<string, EpisodeResult>();
  for (const run of runs) {
    const stored = await storedResults(run);
    for (const [index, planned] of plannedEpisodes(run.info).entries()) {
      const id = episodeId(whole.info.id, planned);
      await copyEpisode(run.folder, planned.id, whole.folder, id);
      const result = stored[index];
      if (result) results.set(id, { ...result, episode: id });
    }
  }
  return plannedEpisodes(whole.info).flatMap(({ id }) => results.get(id) ?? []);
}

async function copyEpisode(from: RunFolder, old: string, to: RunFolder, id: string): Promise<void> {
  const renamed = (event: StoredEvent): StoredEvent =>
    event.type === 'started' ? { ...event, spec: { ...event.spec, id } } : event;
  const events = await from.readEvents(old);
  const attempts = await readLines<StoredEvent>(from.files, attemptsFile(old));
  for (const frame of framesOf([...events, ...attempts])) {
    const image = await from.readFrame(frame).catch((error) => {
      throw new InputError(`${from.path} is damaged: ${messageOf(error)}. Copy the shard's whole folder again.`);
    });
    await to.writeFrame(image);
  }
  if (events.length > 0) await to.writeEvents(id, events.map(renamed));
  if (attempts.length > 0) await to.files.write(attemptsFile(id), attempts.map(renamed).map(toLine).join(''));
  const calls = await from.files.read(callsFile(old));
  if (calls) await to.files.write(callsFile(id), calls);
}
