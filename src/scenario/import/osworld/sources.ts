import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { z } from 'zod';
import { isRecord, unique } from '../../../core/collections.ts';
import { decodeText } from '../../../core/decode-text.ts';
import { InputError } from '../../../core/errors.ts';
import { entriesIn } from '../../../core/json-entries.ts';
import { MAX_IMPORT_BYTES, MAX_TEXT_BYTES } from '../../../core/limits.ts';
import { isInDataSet } from '../../../host/inside.ts';
import { readRegular } from '../../../host/read-file.ts';
import { readText } from '../../files.ts';
import { filesAt } from '../walk.ts';

const TRAJECTORY = 'traj.jsonl';

/** A task's fields, or why its file cannot be read. */
export type Source = { file: string } & ({ fields: Record<string, unknown> } | { fault: string });

export interface Sources {
  tasks: Source[];
  trajectories: string[];
}

const indexSchema = z.record(z.string().regex(/^[\w-]+$/), z.array(z.string().regex(/^[\w-]+$/)));

export async function findSources(path: string, results: string | undefined): Promise<Sources> {
  if (basename(path) === TRAJECTORY) {
    throw new InputError(`${path} holds a route but no task. Name the task's file, and this folder with --results.`);
  }
  const files = await filesAt(path);
  const isNamed = files[0] === path;
  const tasks: Source[] = [];
  for (const file of files.filter((each) => isNamed || /\.json$/i.test(each))) {
    for (const task of await tasksIn(file, isNamed)) tasks.push(task);
  }
  const beside = tasks.flatMap((task) => {
    const id = 'fields' in task ? basename(String(task.fields.id)) : '.';
    return [join(dirname(path), id, TRAJECTORY), join(dirname(task.file), TRAJECTORY)].filter(existsSync);
  });
  const found = results === undefined ? [...files, ...beside] : await filesAt(results);
  const trajectories = unique(found.filter((file) => basename(file) === TRAJECTORY).map((file) => resolve(file)));
  if (results !== undefined && trajectories.length === 0) {
    throw new InputError(
      `${results} holds no ${TRAJECTORY}. Give --results the folder that OSWorld wrote its results to.`,
    );
  }
  return { tasks, trajectories };
}

function isTask(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && ['instruction', 'evaluator', 'config'].some((field) => field in value);
}

/** Other JSON is passed over in a folder, and is a fault in a file that was named. */
async function tasksIn(file: string, isNamed: boolean): Promise<Source[]> {
  let values: unknown[];
  try {
    values = entriesIn(await readText(file, MAX_IMPORT_BYTES), file).map(({ value }) => value);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ file, fault: error.message }];
  }
  const tasks = values.filter(isTask);
  if (tasks.length > 0 || !isNamed) return tasks.map((fields) => ({ file, fields }));
  const listed = Object.entries(indexSchema.safeParse(values[0]).data ?? {}).flatMap(([domain, ids]) =>
    ids.map((id) => join(dirname(file), 'examples', domain, `${id}.json`)),
  );
  if (listed.length === 0) return [{ file, fault: `${file} is not an OSWorld task: it has no instruction` }];
  const sources: Source[] = [];
  for (const each of listed) {
    if (isInDataSet(dirname(file), each, file)) sources.push(...(await tasksIn(each, false)));
    else sources.push({ file: each, fault: `${each} is a link out of ${dirname(file)}. Put the task there` });
  }
  return sources;
}

/** The recordings of one task, the best score first. */
export async function recordingsOf(id: string, all: readonly string[]): Promise<{ file: string; score: number }[]> {
  const own = all.filter((file) => basename(dirname(file)) === id);
  const scored = await Promise.all(
    own.map(async (file) => {
      const text = await readRegular(join(dirname(file), 'result.txt'), MAX_TEXT_BYTES)
        .then((bytes) => decodeText(bytes, 'result.txt'))
        .catch(() => '');
      return { file, score: text.trim() === 'True' ? 1 : Number.parseFloat(text) };
    }),
  );
  return scored.sort((a, b) => (b.score || 0) - (a.score || 0));
}
