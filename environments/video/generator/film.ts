import type { Box } from '../../../src/core/geometry.ts';
import type { Span } from '../times.ts';
import type { Dice } from './dice.ts';
import type { Drawing } from './shapes.ts';

/** Each picture stands this long, and every event starts with one. */
export const STILL_SECONDS = 4;

export interface Question {
  id: string;
  ask: string;
  answer: string | number;
  /** The values that it could be taken for. The answer may be among them. */
  among: readonly (string | number)[];
  /** Otherwise it is multiple choice. A small number is never open: a time in the reply would pass for it. */
  open?: boolean;
  /** When and where the picture gives the answer. */
  during: Span;
  where: Box;
  /** The text or emoji that gives it, if that is not the answer itself. */
  shows?: string;
  /** The answer is how many of this emoji there are. */
  counts?: string;
  sendTo?: string;
}

export interface Film {
  /** Completes "The video is". */
  about: string;
  seconds: number;
  draw(time: number): Drawing;
  questions: Question[];
}

export type Script = (dice: Dice) => Film;

export type Timed<T> = T & Span;

/** One after another, each 24 to 44 seconds long, with up to `pause` seconds of nothing around it. */
export function timeline<const T extends readonly object[]>(
  dice: Dice,
  items: T,
  pause = 0,
): { events: { [K in keyof T]: Timed<T[K]> }; seconds: number } {
  const stills = (low: number, high: number): number => STILL_SECONDS * dice.int(low, high);
  const rest = (): number => (pause === 0 ? 0 : stills(1, pause / STILL_SECONDS));
  let now = rest();
  const events = items.map((item) => {
    const span = { start: now, end: now + stills(6, 11) };
    now = span.end + rest();
    return { ...item, ...span };
  });
  return { events: events as { [K in keyof T]: Timed<T[K]> }, seconds: now };
}

export function eventAt<T extends Span>(events: readonly T[], time: number): T | undefined {
  return events.find(({ start, end }) => start <= time && time < end);
}

/** From 0 to nearly 1. */
export function progress({ start, end }: Span, time: number): number {
  return (time - start) / (end - start);
}

/** A small movement from one still to the next, between -reach and reach. */
export function sway(time: number, reach: number, phase = 0): number {
  return Math.round((reach * (((time / STILL_SECONDS + phase) * 7) % 5)) / 2 - reach);
}

export function nth<T>(items: readonly T[], index: number): T {
  const item = items.at(index);
  if (item === undefined) throw new Error(`A film needs item ${index} of a list of ${items.length}`);
  return item;
}

/** The time of day, as 14:05 or 14:05:09. */
export function timeOfDay(seconds: number, parts: 2 | 3 = 2): string {
  return new Date(seconds * 1000).toISOString().slice(11, 10 + 3 * parts);
}
