import { basename } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../../core/errors.ts';
import { idSchema, textSchema } from '../../../core/schema/common.ts';
import { type DesktopTask, desktopTaskSchema } from '../../../core/schema/desktop-task.ts';
import { plural } from '../../../core/text.ts';
import { checked } from '../checked.ts';
import { type Conversion, type Importer, type ReadCalls, Unsupported } from '../format.ts';
import { convertEvaluator } from './evaluator.ts';
import { findSources, recordingsOf } from './sources.ts';
import { convertSteps } from './steps.ts';
import { DEFAULT_SCREEN, type Recording, readTrajectory } from './trajectory.ts';

// The id names a file, and is part of its scenarios' ids.
const headSchema = z.object({ id: idSchema.max(120), instruction: textSchema });

const WINDOWS_PATH = /"[A-Z]:\\\\/;

export const importOsworld: Importer = async (path, { results, readCalls }) => {
  const { tasks, trajectories } = await findSources(path, results);
  const conversion: Conversion = { tasks: [], skipped: [], notes: [] };
  const fileOf = new Map<string, string>();
  const unused = new Set(trajectories);
  for (const source of tasks) {
    const { file } = source;
    const given = 'fields' in source ? source.fields.id : undefined;
    const id = typeof given === 'string' && given ? given : basename(file, '.json');
    if ('fault' in source) {
      conversion.skipped.push({ id, reason: source.fault });
      continue;
    }
    const recordings = await recordingsOf(id, trajectories);
    for (const recording of recordings) unused.delete(recording.file);
    try {
      // Some file systems take two ids that differ in case for one name.
      const earlier = fileOf.get(id.toLowerCase());
      if (earlier) throw new Unsupported(`its id is also that of ${earlier}`);
      const recording = await bestOf(recordings, readCalls);
      conversion.tasks.push(convertTask(source.fields, recording));
      conversion.notes.push(...recording.notes);
      fileOf.set(id.toLowerCase(), file);
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      conversion.skipped.push({ id, reason: `${file}: ${error.message}` });
    }
  }
  if (unused.size > 0) {
    const [first] = unused;
    conversion.notes.push(
      `Passed over ${plural(unused.size, 'recording')} in no folder named for a task's id: ${first}`,
    );
  }
  return conversion;
};

async function bestOf(recordings: { file: string; score: number }[], readCalls: ReadCalls): Promise<Recording> {
  const none: Recording = { route: [], screen: DEFAULT_SCREEN, notes: [] };
  const [best] = recordings;
  if (!best) return none;
  const recording = await readTrajectory(best.file, readCalls).catch((error): Recording => {
    if (!(error instanceof InputError)) throw error;
    return { ...none, notes: [`${error.message} Its task has no route.`] };
  });
  if (recordings.length > 1) recording.notes.push(`${best.file} is the best of ${recordings.length} recordings.`);
  if (best.score < 1) recording.notes.push(`${best.file} scored ${best.score}, so its route does not solve the task.`);
  return recording;
}

function convertTask(fields: Record<string, unknown>, { route, screen }: Recording): DesktopTask {
  const { id, instruction } = checked(headSchema, fields, '');
  if (WINDOWS_PATH.test(JSON.stringify([fields.config, fields.evaluator]))) {
    throw new Unsupported("it is for OSWorld's Windows machine, and only the Ubuntu one is supported");
  }
  const setup = convertSteps(fields.config, 'config', screen);
  let success: Pick<DesktopTask, 'evaluator' | 'successUnknown'>;
  try {
    success = { evaluator: convertEvaluator(fields.evaluator, setup, screen) };
  } catch (error) {
    if (!(error instanceof Unsupported)) throw error;
    success = { successUnknown: error.message };
  }
  const task = {
    ...{ kind: 'task', id, domain: 'desktop', goal: instruction, backend: 'osworld' },
    source: typeof fields.source === 'string' && fields.source ? `OSWorld, after ${fields.source}` : 'OSWorld',
    ...(route.length > 0 ? { screen } : {}),
    ...{ setup, route, ...success },
  };
  return checked(desktopTaskSchema, task, '');
}
