import { isDeepStrictEqual } from 'node:util';
import type { StoredFrame } from '../core/episode.ts';
import type { RouteStep } from '../core/schema/route.ts';
import type { DialogForm, SessionForms } from './forms.ts';
import type { TaskSource } from './parts.ts';
import type { AttemptView, Saved } from './view.ts';

export interface AttemptRecord {
  view: AttemptView;
  /** What it was made with, so that it can be made again. */
  goal: string;
  route: RouteStep[];
  dialog: DialogForm;
}

/** All of a session that outlasts the console's process. Its task has the route as it now stands. */
export interface SessionRecord extends TaskSource {
  number: number;
  /** How many of the route's steps are done on the screen. */
  step: number;
  frames: (StoredFrame | null)[];
  /** Routes that were replaced, newest first. */
  shelved: RouteStep[][];
  forms: SessionForms;
  attempts: AttemptRecord[];
  saved: Saved | null;
}

const MOST_SHELVED = 20;

export function routeOf({ task }: SessionRecord): RouteStep[] {
  return task.route;
}

export function sharedSteps(a: readonly RouteStep[], b: readonly RouteStep[]): number {
  const differing = a.findIndex((step, index) => !isDeepStrictEqual(step, b[index]));
  return differing < 0 ? a.length : differing;
}

/** Unless `shelve` is false, steps that this drops can be had back. */
export function setRoute(record: SessionRecord, route: RouteStep[], shelve = true): void {
  const earlier = routeOf(record);
  const shared = sharedSteps(earlier, route);
  const shelved = shelve && shared < earlier.length ? [earlier, ...record.shelved] : record.shelved;
  const isNew = (one: RouteStep[], index: number): boolean =>
    ![route, ...shelved.slice(0, index)].some((other) => sharedSteps(one, other) === one.length);
  record.shelved = shelved.filter(isNew).slice(0, MOST_SHELVED);
  record.task = { ...record.task, route } as SessionRecord['task'];
  record.frames = record.frames.slice(0, shared + 1);
  record.step = Math.min(record.step, shared);
}
