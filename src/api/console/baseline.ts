import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { overlayInjector } from '../../../injectors/overlay/overlay.ts';
import { filledIn, isServed, notServed } from '../../console/forms.ts';
import type { Baseline } from '../../console/view.ts';
import type { Agent } from '../../core/agent.ts';
import { plannedEpisodes } from '../../core/episode.ts';
import { InputError } from '../../core/errors.ts';
import { seededShuffle } from '../../core/hash.ts';
import type { RunInfo } from '../../core/results.ts';
import type { Plan } from '../../run/plan.ts';
import { type RunParts, runPlan } from '../../run/runner.ts';
import { type StoredRun, storedResults } from '../../run/stored-run.ts';
import { scoreEpisode } from '../../scoring/score-episode.ts';
import { RunFolder } from '../../store/run-folder.ts';
import { conclude } from '../conclude.ts';
import { environmentIn, withDomains } from '../domains.ts';
import { goalImagesOf } from '../goal-images.ts';
import type { RunOptions } from '../options.ts';
import { prepareRun } from '../prepare-run.ts';
import { selectFor } from '../selection.ts';
import type { ConsoleOptions } from './options.ts';
import { backendsFor } from './stage.ts';

const BY_A_PERSON =
  "A person gave these answers, not a model: in the console, in a random order, and blind to each episode's arm and regions.";

/** An ordinary run with a person for its agent. It is concluded after every episode, so it can be left at any time. */
export async function runBaseline(
  baseline: Baseline,
  { agent, onProgress, options }: { agent: Agent; onProgress(): void; options: ConsoleOptions },
  signal: AbortSignal,
): Promise<void> {
  const { plan, judge, backends, web } = await prepareRun(await runOptionsOf(baseline, options));
  const other = plan.info.scenarios.find((scenario) => !isServed(scenario));
  if (other) throw new InputError(notServed(other.id, other.domain));
  Object.assign(plan.info.settings, { agent: agent.name, scripted: agent.scripted });

  await withDomains(backends, { ...options.backends, say: options.say, signal, web }, async (domains) => {
    const opened = [...domains.values()];
    const fresh: RunInfo = {
      ...plan.info,
      versions: Object.assign({}, plan.info.versions, ...opened.map(({ versions }) => versions)),
      notes: [BY_A_PERSON, ...(plan.info.notes ?? []), ...opened.flatMap(({ notes }) => notes)],
    };
    const run = baseline.folder ? await reopen(baseline.folder, fresh) : await create(options.out, fresh);
    const { folder, info } = run;
    // An episode's id comes from its run's.
    const ids = plannedEpisodes(info).map(({ id }) => id);
    const episodes = plan.episodes.map((one, index) => ({ ...one, spec: { ...one.spec, id: ids[index] ?? '' } }));
    const answered = new Set<string>();
    const noteIfAnswered = async (id: string): Promise<boolean> => {
      const events = await folder.readEvents(id);
      if (events.some((event) => event.type === 'decided' && event.by === 'agent')) answered.add(id);
      return answered.has(id);
    };
    const store = async (): Promise<void> => {
      const { results } = await conclude(run, await storedResults(run));
      const lost = results.filter(({ episode, status }) => answered.has(episode) && status !== 'ok').length;
      Object.assign(baseline, { folder: folder.path, planned: ids.length, answered: answered.size, lost });
      onProgress();
    };
    // A console that was killed may have logged an answer, and not its result.
    for (const { spec } of episodes) {
      if (await noteIfAnswered(spec.id))
        await folder.appendResult(await scoreEpisode(spec, { store: folder, judge, agent: agent.name }, signal));
    }
    await store();

    const parts: RunParts = {
      ...{ folder, agent, judge, injector: overlayInjector },
      environmentFor: ({ task }) => environmentIn(domains, task.domain),
      goalImagesOf: (task) => goalImagesOf(task, web.readTaskFile),
    };
    // The runner's own order, by task and then by arm, would give the arm away.
    const waiting: Plan['episodes'] = episodes.filter(({ spec }) => !answered.has(spec.id));
    for (const episode of seededShuffle(waiting, info.id, ({ spec }) => spec.id)) {
      if (signal.aborted) return;
      await folder.discardEvents(episode.spec.id);
      await runPlan({ info, episodes: [episode] }, parts, signal);
      await noteIfAnswered(episode.spec.id);
      await store();
    }
  });
}

export async function runOptionsOf({ form }: Baseline, options: ConsoleOptions): Promise<RunOptions> {
  const { names, domain, sample, sampleSeed, arms, mode } = filledIn(form);
  const listed = (text: string): string[] => text.split(/[,\n]/).flatMap((name) => name.trim() || []);
  const named = names ? listed(names) : options.names;
  const scenarios = named.length > 0 || domain ? named : await bundledLiveScenarios();
  // prepareRun checks each of these. The person takes this agent's place.
  return {
    ...{ agent: 'reference:idle', concurrency: 1, ...options.judge, domain, mode, arms: arms && listed(arms) },
    ...(domain ? backendsFor(domain, options.backends) : options.backends),
    ...(scenarios.length > 0 && { scenarios }),
    ...(sample && { sample: Number(sample) }),
    ...(sampleSeed && { sampleSeed: Number(sampleSeed) }),
  } as RunOptions;
}

/** The bundled suite has documents and video too. */
async function bundledLiveScenarios(): Promise<string[]> {
  return (await selectFor([], {})).scenarios.flatMap(({ value }) => (isServed(value) ? [value.id] : []));
}

async function create(out: string, info: RunInfo): Promise<StoredRun> {
  const name = `${info.settings.agent.replace(/[^\p{L}\p{N}]+/gu, '-')}-${info.id.slice(0, 4)}`;
  return { folder: await RunFolder.create(join(out, 'baselines', name), info), info };
}

async function reopen(path: string, fresh: RunInfo): Promise<StoredRun> {
  const run = await RunFolder.open(path);
  const essence = ({ scenarios, hashes, settings }: RunInfo): unknown =>
    JSON.parse(JSON.stringify([scenarios, hashes, settings]));
  if (isDeepStrictEqual(essence(run.info), essence(fresh))) return run;
  throw new InputError(
    `${path} was begun with other scenarios, backends or judge than the console has now. Start it as it was then, or begin another baseline.`,
  );
}
