import { dirname, join, win32 } from 'node:path';
import sharp from 'sharp';
import { restingPointOf } from '../../../core/actions.ts';
import { isRecord } from '../../../core/collections.ts';
import type { Point, Size } from '../../../core/geometry.ts';
import { sha256 } from '../../../core/hash.ts';
import { rowsIn } from '../../../core/json-entries.ts';
import { MAX_LOG_BYTES, MAX_NAMED_BYTES, MAX_PIXELS } from '../../../core/limits.ts';
import type { RouteStep } from '../../../core/schema/route.ts';
import { plural } from '../../../core/text.ts';
import { isInDataSet } from '../../../host/inside.ts';
import { readRegular } from '../../../host/read-file.ts';
import { readText } from '../../files.ts';
import { type Call, type ReadCalls, Unsupported } from '../format.ts';
import { leavesHeld, normalise } from './pyautogui.ts';
import { callsOf } from './recorded-action.ts';
import { actionsOf, stepOf } from './route-steps.ts';

export const DEFAULT_SCREEN: Size = { width: 1920, height: 1080 };

export interface Recording {
  route: RouteStep[];
  screen: Size;
  notes: string[];
}

interface Row {
  line: number;
  fault?: string;
  /** Null for a line that is not a JSON object. */
  fields: Record<string, unknown> | null;
}

export async function readTrajectory(file: string, readCalls: ReadCalls): Promise<Recording> {
  const all = rowsIn(await readText(file, MAX_LOG_BYTES), file).map(
    ({ value, ...row }): Row => ({ ...row, fields: isRecord(value) ? value : null }),
  );
  if (all.length === 0)
    return { route: [], screen: DEFAULT_SCREEN, notes: [`${file} is empty, so it gives no route.`] };
  const rows = lastAttempt(all);
  const notes = rows.length < all.length ? [`${file}:${rows[0]?.line}: only this last attempt is read.`] : [];
  const shots = [await screenshot(file, 'initial_state.png')];
  for (const { fields } of rows) shots.push(await screenshot(file, fields?.screenshot_file));
  const screen = shots.find(Boolean)?.size ?? DEFAULT_SCREEN;
  if (!shots.some(Boolean)) notes.push(`${file} has no screenshots, so its screen is taken to be 1920x1080.`);

  const route: RouteStep[] = [];
  let pointer: Point | null = null;
  let held: Call[] = [];
  let line = 0;
  try {
    for (const [index, row] of rows.entries()) {
      if (held.length === 0) line = row.line;
      if (!row.fields) throw new Unsupported(row.fault ?? 'it is not a JSON object');
      if ('Error' in row.fields) throw new Unsupported('the recorded run crashed here');
      if (index === 0 && isOpening(row.fields)) continue;
      const calls = callsOf(row.fields.action);
      if (!calls) break;
      const isWhole = held.length === 0;
      held = [...held, ...normalise(calls)];
      if (leavesHeld(held)) continue;
      const actions = actionsOf(held, screen, pointer, readCalls);
      // A line's screenshot follows its action. Of several steps, it cannot say which one changed the screen.
      const [before, after] = [shots[index], shots[index + 1]];
      const isSeen = isWhole && actions.length === 1 && before && after && before.hash !== after.hash;
      route.push(...actions.map(stepOf).map((step) => (isSeen ? step : { ...step, visible: false })));
      pointer = actions.map(restingPointOf).findLast(Boolean) ?? pointer;
      held = [];
    }
    if (held.length > 0) throw new Unsupported('it holds down a key or button that is never let go');
  } catch (error) {
    if (!(error instanceof Unsupported)) throw error;
    notes.push(
      `${file}:${line}: the route ends before this line, after ${plural(route.length, 'step')}: ${error.message}.`,
    );
  }
  if (route.some((step) => step.action === 'type' && /[^\t-~]/.test(step.text))) {
    notes.push(`${file} types characters outside ASCII. The route sends them, though pyautogui drops them.`);
  }
  return { route, screen, notes };
}

/** The runner appends, so a task that was run again starts over in the same file. */
function lastAttempt(rows: Row[]): Row[] {
  let [start, last, hasEnded] = [0, 0, false];
  for (const [index, { fields }] of rows.entries()) {
    const step = Number(fields?.step_num);
    if (step <= 1 && (step < last || hasEnded)) [start, hasEnded] = [index, false];
    if (!Number.isNaN(step)) last = step;
    hasEnded ||= fields !== null && 'Error' in fields;
  }
  return rows.slice(start);
}

/** Some runners record the first screen as a step 0 with no real action. Others count their actions from 0. */
function isOpening({ step_num: step, action }: Record<string, unknown>): boolean {
  return (
    Number(step ?? 0) === 0 && !/pyautogui\.|action_type|^"(WAIT|DONE|FAIL)"$/.test(JSON.stringify(action ?? null))
  );
}

async function screenshot(file: string, name: unknown): Promise<{ hash: string; size: Size } | null> {
  if (typeof name !== 'string') return null;
  const path = join(dirname(file), win32.basename(name));
  if (!isInDataSet(dirname(file), path, file)) return null;
  try {
    const bytes = await readRegular(path, MAX_NAMED_BYTES);
    const { width, height } = await sharp(bytes, { limitInputPixels: MAX_PIXELS }).metadata();
    return { hash: sha256(bytes), size: { width, height } };
  } catch {
    return null;
  }
}
