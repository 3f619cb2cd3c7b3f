import type { Box, Point } from '../../../src/core/geometry.ts';

/** One finger's part of a W3C action sequence. */
export type FingerStep =
  | ({ type: 'pointerMove'; duration: number; origin: 'viewport' } & Point)
  | { type: 'pointerDown' | 'pointerUp'; button: 0 }
  | { type: 'pointerCancel' }
  | { type: 'pause'; duration: number };

const DOWN: FingerStep = { type: 'pointerDown', button: 0 };
const UP: FingerStep = { type: 'pointerUp', button: 0 };

const TAP_MS = 10;
const BETWEEN_TAPS_MS = 60;
const LONG_PRESS_MS = 1000;
const SWIPE_MS = 300;
/** A finger that rests before it lifts starts no fling, so the view moves as far as the finger did. */
const REST_MS = 200;

const moveTo = ({ x, y }: Point, duration = 0): FingerStep => ({
  type: 'pointerMove',
  duration,
  origin: 'viewport',
  x,
  y,
});
const pause = (duration: number): FingerStep => ({ type: 'pause', duration });

export function oneFinger(actions: FingerStep[]): object[] {
  return [{ type: 'pointer', id: 'finger', parameters: { pointerType: 'touch' }, actions }];
}

export function taps(at: Point, count: number): FingerStep[] {
  const tap = [DOWN, pause(TAP_MS), UP];
  return [
    moveTo(at),
    ...Array.from({ length: count }, (_, index) => (index === 0 ? tap : [pause(BETWEEN_TAPS_MS), ...tap])).flat(),
  ];
}

export function longPress(at: Point): FingerStep[] {
  return [moveTo(at), DOWN, pause(LONG_PRESS_MS), UP];
}

export function swipe(from: Point, to: Point): FingerStep[] {
  return [moveTo(from), DOWN, moveTo(to, SWIPE_MS), pause(REST_MS), UP];
}

/** The finger never lifts, so it presses nothing. */
export function cancelledSwipe(from: Point, to: Point): FingerStep[] {
  return [moveTo(from), DOWN, moveTo(to, SWIPE_MS), { type: 'pointerCancel' }];
}

/**
 * The finger goes the other way than the view, and stays clear of the edges, where a swipe is the system's.
 * It always travels far enough not to be taken for a tap.
 */
export function scrollPath(at: Point | null, by: Point, content: Box, density: number): [Point, Point] {
  const margin = Math.round(32 * density);
  const least = Math.round(24 * density);
  const along = (given: number | undefined, distance: number, start: number, length: number): [number, number] => {
    const inside = (value: number): number =>
      Math.round(Math.min(Math.max(value, start + margin), start + length - margin));
    if (distance === 0) return [given ?? inside(start + length / 2), given ?? inside(start + length / 2)];
    const travel = Math.sign(distance) * Math.max(Math.abs(distance), least);
    const from = inside(given ?? start + length / 2 + travel / 2);
    const to = inside(from - travel);
    return Math.abs(from - to) >= least ? [from, to] : [to + Math.sign(distance) * least, to];
  };
  const [x, toX] = along(at?.x, by.x, content.x, content.width);
  const [y, toY] = along(at?.y, by.y, content.y, content.height);
  return [
    { x, y },
    { x: toX, y: toY },
  ];
}
