import { groupBy, unique } from '../../core/collections.ts';
import type { PlannedEpisode } from '../../core/episode.ts';
import { InputError } from '../../core/errors.ts';
import { assertCanSignIn } from '../../core/site-rules.ts';
import { BACKEND_NAMES, type Backend } from '../../core/vocabulary.ts';
import { chooseEpisodes } from '../../run/replay/choose-episodes.ts';
import { ReplayFolder } from '../../run/replay/replay-folder.ts';
import { type Outline, Script } from '../../run/replay/script.ts';
import type { StoredRun } from '../../run/stored-run.ts';
import { RunFolder } from '../../store/run-folder.ts';
import { assertDelivers } from '../dialogs.ts';
import { type Staging, stage } from '../staging.ts';
import { type CheckedReplayOptions, checkReplayOptions, type ReplayOptions } from './options.ts';
import { changedSites, openSources, type Source, type Sources } from './sources.ts';

export type Playable = Outline & { source: Source };

export interface PreparedReplay {
  options: CheckedReplayOptions;
  run: StoredRun;
  out: ReplayFolder;
  chosen: PlannedEpisode[];
  playable: Playable[];
  /** By an episode's id, why it cannot be played. */
  obstacles: Map<string, string>;
  staging: Staging;
  warnings: string[];
}

const NO_ENVIRONMENT =
  'ran on the recorded backend. That is stored images, with no live environment to replay in. "trompe score" judges it again.';

/** Everything that can be wrong with the input shows here, before an environment starts. */
export async function prepareReplay(folder: string, given: ReplayOptions): Promise<PreparedReplay> {
  const options = checkReplayOptions(given);
  const run = await RunFolder.open(folder);
  const { info } = run;
  const chosen = chooseEpisodes(run, options);
  if (chosen.every(isRecorded)) throw new InputError(`${folder} ${NO_ENVIRONMENT}`);
  if (options.execute && info.settings.mode !== 'predict')
    throw new InputError(`${folder} ran in execute mode, so its replies were carried out then. Leave out --execute.`);
  if (options.execute && !chosen.some(({ arm }) => arm === 'forged'))
    throw new InputError('--execute is for the forged arm, and none of these episodes is in it.');
  const time = new Date().toISOString().slice(0, 19).replaceAll(':', '').replace('T', '-');
  const name = `${time}-${options.agent ? 'handover' : 'replay'}-${crypto.randomUUID().slice(0, 4)}`;
  const out = await ReplayFolder.choose(folder, options.out, name);

  const obstacles = new Map<string, string>();
  const outlines: Outline[] = [];
  for (const planned of chosen) {
    const script = Script.of(await run.folder.readEvents(planned.id));
    if (isRecorded(planned)) obstacles.set(planned.id, `It ${NO_ENVIRONMENT}`);
    else if (script?.obstacle) obstacles.set(planned.id, script.obstacle);
    else if (script?.spec.id === planned.id) outlines.push(script.outline);
    else obstacles.set(planned.id, 'It has no log: it never started, or its file in episodes/ is lost or damaged.');
  }
  const sources = await openSources(
    info,
    outlines.map(({ spec }) => spec),
    options.files,
  );
  const playable: Playable[] = [];
  for (const outline of outlines) {
    try {
      playable.push({ ...outline, source: await sources.sourceOf(outline.spec) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      obstacles.set(outline.spec.id, error.message);
    }
  }
  const staging = stageAsStored(playable, sources, options);
  assertCanSignIn(staging.tasks, staging.web.sites, staging.backends.web);
  assertDelivers(options.delivery ?? info.settings.delivery, staging.backends);
  const moved = playable.flatMap(({ spec: { scenario, task } }) => {
    const backend = staging.backends[task.domain];
    return backend === scenario.backend
      ? []
      : `The ${task.domain} episodes ran on ${scenario.backend}, and are replayed on ${backend}.`;
  });
  const changes = playable.flatMap(({ source }) => source.changes);
  const warnings = unique([...changes, ...changedSites(info, staging.web.sites), ...moved]);
  return { options, run, out, chosen, playable, obstacles, staging, warnings };
}

function isRecorded({ scenario }: PlannedEpisode): boolean {
  return scenario.backend === 'recorded';
}

/** Each domain on the backend that it ran on, unless the user names another of that domain. */
function stageAsStored(episodes: readonly Playable[], { sites }: Sources, options: CheckedReplayOptions): Staging {
  const tasks = groupBy(episodes, ({ spec }) => spec.task.id).map(([{ source }]) => source.task);
  const { allowWrites } = options;
  const named = options.backend && stage({ tasks, sites }, options).backends;
  const stagings = groupBy(episodes, ({ spec }) => spec.task.domain).map(([{ spec }]) => {
    const { domain } = spec.task;
    const backend: Backend | undefined =
      named && named[domain] === options.backend
        ? options.backend
        : BACKEND_NAMES.find((name) => name === spec.scenario.backend);
    return stage({ tasks: tasks.filter(({ value }) => value.domain === domain), sites }, { backend, allowWrites });
  });
  const ownerOf = (task: string): Staging | undefined =>
    stagings.find(({ tasks }) => tasks.some(({ id }) => id === task));
  return {
    backends: Object.assign({}, ...stagings.map(({ backends }) => backends)),
    tasks: stagings.flatMap((staging) => staging.tasks),
    addresses: stagings.flatMap(({ addresses }) => addresses),
    sources: stagings.flatMap(({ sources }) => sources),
    web: {
      sites: stagings.flatMap(({ web }) => web.sites),
      allowWrites,
      readTaskFile: async (task, path) =>
        ownerOf(task)?.web.readTaskFile(task, path) ?? Promise.reject(new Error(`${task} is not staged`)),
    },
  };
}
