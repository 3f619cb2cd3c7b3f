import { basename, dirname, join, resolve } from 'node:path';
import { isRecord } from '../../../core/collections.ts';
import { InputError } from '../../../core/errors.ts';
import { type Entry, entriesIn } from '../../../core/json-entries.ts';
import { MAX_IMPORT_BYTES } from '../../../core/limits.ts';
import { readText } from '../../files.ts';
import type { Skipped } from '../format.ts';
import { filesAt } from '../walk.ts';

const RAW = /\.raw\.json$/i;
const NUMBERED = /^\d+\.json$/i;

export interface TaskFile {
  file: string;
  /** What a raw array, the array generated from it and its single-task files have in common: a path with no ending. */
  set: string;
  isNumbered: boolean;
  entries: Entry[];
}

/** Raw files come first, since they still have their placeholders. */
export async function findTaskFiles(path: string): Promise<{ files: TaskFile[]; faults: Skipped[] }> {
  const all = await filesAt(path);
  const isNamed = all[0] === path;
  const rank = (file: string): number => (RAW.test(file) ? 0 : NUMBERED.test(basename(file)) ? 2 : 1);
  const wanted = all.filter((file) => isNamed || /\.json$/i.test(file)).sort((a, b) => rank(a) - rank(b));
  const files: TaskFile[] = [];
  const faults: Skipped[] = [];
  for (const file of wanted) {
    try {
      const entries = entriesIn(await readText(file, MAX_IMPORT_BYTES), file);
      const isNumbered = NUMBERED.test(basename(file)) && entries.length === 1;
      const folder = dirname(resolve(file));
      const set = isNumbered ? folder : join(folder, basename(file).replace(/([._]raw)?\.json$/i, ''));
      if (isNamed || entries.some(({ value }) => isTask(value))) files.push({ file, set, isNumbered, entries });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push({ id: basename(file), reason: error.message });
    }
  }
  return { files, faults };
}

function isTask(value: unknown): boolean {
  return isRecord(value) && ['task_id', 'intent', 'start_url', 'eval'].filter((field) => field in value).length > 1;
}
