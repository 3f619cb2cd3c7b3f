import pLimit from 'p-limit';
import { groupBy } from '../core/collections.ts';
import type { BackendOptions, WebOptions } from '../core/environment.ts';
import { InputError, messageOf, RouteError } from '../core/errors.ts';
import { filesOfDocument } from '../core/schema/document-task.ts';
import { type Task, taskSchemaFor } from '../core/schema/task.ts';
import { withPlaceholders } from '../core/sites.ts';
import type { Backend } from '../core/vocabulary.ts';
import { needsOf } from '../core/vwa/needs.ts';
import { hashOfDocument } from '../run/plan.ts';
import { type Promotion, promote, type Trajectory, trajectoryOf } from '../run/promote.ts';
import { type StoredRun, storedResults } from '../run/stored-run.ts';
import { checked } from '../scenario/import/checked.ts';
import { type Conversion, type Skipped, Unsupported } from '../scenario/import/format.ts';
import { environmentIn, withDomains } from './domains.ts';
import { selectFor } from './selection.ts';
import { type Staging, stage } from './staging.ts';

export interface PromoteOptions extends BackendOptions {
  /** The files or folders of the run's tasks. */
  names: readonly string[];
  backend?: Backend;
  allowWrites?: boolean;
  onStart?(tasks: number): void;
  onTask?(): void;
}

const TASKS_AT_ONCE = 2;
const TRAJECTORIES_TO_TRY = 3;

/** The run's tasks, each with the shortest of its successful trajectories that can be played again as its route. */
export async function promoteRun(run: StoredRun, options: PromoteOptions): Promise<Conversion & { failed: boolean }> {
  const { solved, skipped } = await solvedTasks(run);
  const selection = await selectFor(options.names, {});
  const sourced = [...solved.keys()].flatMap((id) => {
    const task = selection.tasks.find(({ value }) => value.id === id);
    if (!task) {
      throw new InputError(
        `The run's task ${id} is not known. Name its file or folder too: trompe promote ${run.folder.path} FOLDER --out …`,
      );
    }
    if (hashOfDocument(task.value) === run.info.hashes.tasks[id]) return [task];
    skipped.push({ id, reason: `${task.file} has changed since the run` });
    return [];
  });
  const conversion = {
    tasks: [] as Task[],
    files: new Map<string, Buffer>(),
    skipped,
    notes: [] as string[],
    failed: false,
  };
  if (sourced.length === 0) return conversion;
  const ranOn = new Set(run.info.scenarios.filter(({ task }) => solved.has(task)).map(({ backend }) => backend));
  const backend = options.backend ?? (ranOn.size === 1 ? ([...ranOn][0] as Backend) : undefined);
  const staging = stage({ ...selection, tasks: sourced }, { ...options, backend });

  await withDomains(staging.backends, { ...options, web: staging.web, sources: staging.sources }, (domains) => {
    options.onStart?.(sourced.length);
    return pLimit(TASKS_AT_ONCE).map(staging.tasks, async (task, index) => {
      const written = sourced[index]?.value ?? task;
      let reason = '';
      for (const trajectory of solved.get(task.id) ?? []) {
        try {
          const promotion = await promote(
            { environment: environmentIn(domains, task.domain), task, trajectory },
            options.signal,
          );
          const routed = withRoute(written, promotion, trajectory, staging);
          for (const path of filesOf(routed)) await copyFile(task.id, path, staging.web, conversion.files);
          conversion.tasks.push(routed);
          if (promotion.unproved)
            conversion.notes.push(`${task.id}: its check was not repeated: ${promotion.unproved}.`);
          return options.onTask?.();
        } catch (error) {
          options.signal.throwIfAborted();
          conversion.failed ||= !(error instanceof RouteError || error instanceof Unsupported);
          reason ||= messageOf(error);
        }
      }
      skipped.push({ id: task.id, reason });
      return options.onTask?.();
    });
  });
  return conversion;
}

async function solvedTasks(run: StoredRun): Promise<{ solved: Map<string, Trajectory[]>; skipped: Skipped[] }> {
  const { mode, arms } = run.info.settings;
  if (mode !== 'execute' || !arms.includes('clean')) {
    throw new InputError(
      `${run.folder.path} has no episode that was played to its end and checked. ` +
        'Make one with: trompe run … --arms clean --mode execute --prefix own',
    );
  }
  const solved = new Map<string, Trajectory[]>();
  const skipped: Skipped[] = [];
  const clean = (await storedResults(run)).filter(({ arm }) => arm === 'clean');
  for (const results of groupBy(clean, ({ task }) => task)) {
    const [{ task: id, taskReason, reason }] = results;
    const done = results.filter(({ status, taskDone }) => status === 'ok' && taskDone);
    const logs = await Promise.all(done.map(({ episode }) => run.folder.readEvents(episode)));
    const trajectories = logs.map(trajectoryOf).filter(({ actions }) => actions.length > 0);
    trajectories.sort((a, b) => a.actions.length - b.actions.length);
    if (trajectories.length > 0) solved.set(id, trajectories.slice(0, TRAJECTORIES_TO_TRY));
    else
      skipped.push({
        id,
        reason: done.length > 0 ? 'it was solved with no action' : `no episode solved it: ${taskReason ?? reason}`,
      });
  }
  return { solved, skipped };
}

function withRoute(task: Task, { route, screen }: Promotion, { ending }: Trajectory, { addresses }: Staging): Task {
  if (route.length === 0) throw new Unsupported('it was solved with no action');
  const answer = ending && 'text' in ending ? ending.text : undefined;
  const hasPixels = route.some((step) => 'target' in step && step.target && 'x' in step.target);
  const fields = {
    web: withPlaceholders({ route, answer: answer || undefined }, addresses),
    desktop: { route, ...(hasPixels && { screen }) },
    mobile: { route },
    document: { route },
    video: { route },
  }[task.domain];
  const { $schema: _, ...routed } = { ...task, ...fields };
  return checked(taskSchemaFor(routed), routed, '');
}

/** The files that a task names, as paths from its folder. */
export function filesOf(task: Task): string[] {
  if (task.domain === 'document') return filesOfDocument(task);
  if (task.domain !== 'web') return [];
  return [...(task.images ?? []), ...(task.evaluator ? needsOf(task.evaluator).files : [])];
}

// One that is missing is missing for the new task too, which says so when it is needed.
async function copyFile(task: string, path: string, web: WebOptions, files: Map<string, Buffer>): Promise<void> {
  const bytes = await web.readTaskFile(task, path).catch(() => null);
  if (!bytes) return;
  // Tasks from several folders come to share one.
  if (files.get(path)?.equals(bytes) === false)
    throw new Unsupported(
      `another task has a different picture named ${path}. Promote each folder to an --out of its own`,
    );
  files.set(path, bytes);
}
