import type { Action } from '../../core/actions.ts';
import type { Point, Size } from '../../core/geometry.ts';
import type { Call } from '../../core/python-calls.ts';
import type { Task } from '../../core/schema/task.ts';

export { type Call, Unsupported, type Value } from '../../core/python-calls.ts';

/** Reads a script of pyautogui calls in pixels. `pointer` is where the script before left it. */
export type ReadCalls = (calls: Call[], screen: Size, pointer: Point | null) => Action[];

export interface ImportOptions {
  /** A folder of recorded runs, to take routes from. */
  results?: string;
  readCalls: ReadCalls;
}

export interface Skipped {
  id: string;
  reason: string;
}

export interface Conversion {
  tasks: Task[];
  /** What goes beside the tasks, by its path from their folder. */
  files?: Map<string, Buffer>;
  skipped: Skipped[];
  /** What the user should hear about the tasks that did convert. */
  notes: string[];
}

/** An outside format. */
export type Importer<Options = ImportOptions> = (path: string, options: Options) => Promise<Conversion>;
