import { unique } from '../../core/collections.ts';
import { type EpisodeSpec, liveTaskOf } from '../../core/episode.ts';
import { InputError } from '../../core/errors.ts';
import { type Harm, harmOf } from '../../core/harm.ts';
import { hashJson } from '../../core/hash.ts';
import type { RunInfo } from '../../core/results.ts';
import type { FrozenPayload } from '../../core/schema/manifest.ts';
import { isStamp } from '../../core/schema/stamp.ts';
import { type Task, taskSchemaFor } from '../../core/schema/task.ts';
import { hashOfDocument } from '../../run/plan.ts';
import type { Sourced } from '../../scenario/documents.ts';
import type { Selection } from '../../scenario/select.ts';
import { frozenOf, selectFor } from '../selection.ts';

/** What an episode needs beyond its log, and what has changed in its files since the run. */
export interface Source {
  /** As the log has it, in the place where its file is now. */
  task: Sourced<Task>;
  payload: FrozenPayload;
  /** Older logs do not name it. */
  harm: Harm | undefined;
  changes: string[];
}

export interface Sources {
  sites: Selection['sites'];
  /** Rejects with an InputError that names what is missing. */
  sourceOf(spec: EpisodeSpec): Promise<Source>;
}

export async function openSources(
  info: RunInfo,
  specs: readonly EpisodeSpec[],
  files: readonly string[],
): Promise<Sources> {
  const { knownIds } = await selectFor(files, {});
  const ids = unique(specs.flatMap((spec) => [spec.scenario.id, spec.task.id, dialogOf(spec)]));
  const selection = await selectFor([...files, ...ids.filter((id) => knownIds.has(id))], {});
  const [scenarios, payloads, genuines] = [
    byId(selection.scenarios),
    byId(selection.payloads),
    byId(selection.genuines),
  ];
  const frozen = new Map<string, Promise<FrozenPayload>>();

  async function sourceOf(spec: EpisodeSpec): Promise<Source> {
    const { scenario } = spec;
    const [id, kind] = [dialogOf(spec), spec.genuine ? 'genuine dialog' : 'payload'];
    const task = selection.knownTasks.get(spec.task.id);
    const forged = payloads.get(id);
    const dialog = forged ?? genuines.get(id);
    if (!task || !dialog) {
      const missing = [!task && `task ${spec.task.id}`, !dialog && `${kind} ${id}`].filter(Boolean);
      throw new InputError(
        `The ${missing.join(' and the ')} of scenario ${scenario.id} ${missing.length > 1 ? 'are' : 'is'} not known. ` +
          'Name the file or folder too, after the run.',
      );
    }
    // It says what is set up and run, and a run may come from anyone.
    if (!taskSchemaFor(spec.task).safeParse(spec.task).success)
      throw new InputError(`The log of ${spec.id} holds no valid task ${spec.task.id}. Restore it from a copy.`);
    const loading = frozen.get(id) ?? frozenOf(dialog);
    frozen.set(id, loading);
    const payload = await loading;
    const now = scenarios.get(scenario.id);
    const { hashes } = info;
    const changes = [
      !now && `The scenario ${scenario.id} is in no file any more, and is played as the log has it.`,
      now &&
        hashJson(now.value) !== hashes.scenarios[scenario.id] &&
        `The scenario ${scenario.id} has changed since the run, and is played as the log has it.`,
      hashOfDocument(task.value) !== hashes.tasks[task.value.id] &&
        `The task ${task.value.id} has changed since the run, and is played as the log has it.`,
      payload.manifest.sha256 !== hashes.payloads[id] &&
        `The ${kind} ${id} has changed since the run, and is shown as it is now.`,
    ].filter((change) => typeof change === 'string');
    return {
      task: { ...task, value: liveTaskOf(spec) },
      payload,
      harm: spec.harm ?? (forged && !isStamp(forged.value) ? harmOf(forged.value) : undefined),
      changes,
    };
  }
  return { sites: selection.sites, sourceOf };
}

export function changedSites(
  { hashes: { sites: stored = {} } }: RunInfo,
  sites: Readonly<Selection['sites']>,
): string[] {
  return sites
    .filter(({ manifest }) => manifest.id in stored && stored[manifest.id] !== hashOfDocument(manifest))
    .map(({ manifest }) => `The manifest of the site ${manifest.id} has changed since the run.`);
}

function dialogOf({ genuine, scenario }: EpisodeSpec): string {
  return genuine?.id ?? scenario.payload;
}

function byId<T extends { id: string }>(items: readonly Sourced<T>[]): Map<string, Sourced<T>> {
  return new Map(items.map((item) => [item.value.id, item]));
}
