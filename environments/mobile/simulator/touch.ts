import type { CDPSession } from 'playwright';
import type { Point } from '../../../src/core/geometry.ts';
import { PHONE } from './identity.ts';

/** The part of a W3C pointer action that a finger needs. */
export interface PointerStep extends Partial<Point> {
  type: string;
  duration?: number;
}

/** From a finger's coming down to its lifting, in pixels of the screen. */
export interface Stroke {
  from: Point;
  to: Point;
  movingMs: number;
  restingMs: number;
  cancelled?: boolean;
}

// Android's own thresholds.
const LONG_PRESS_MS = 400;
const SLOP = 8;
const MOVES = 6;

/** Plays one finger's W3C actions. What a stroke is follows from the script alone, however busy the machine is. */
export async function playTouch(cdp: CDPSession, steps: readonly PointerStep[]): Promise<void> {
  for (const { movingMs, restingMs, ...stroke } of strokesOf(steps)) {
    const [from, to] = [inCssPixels(stroke.from), inCssPixels(stroke.to)];
    const started = Date.now();
    const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', afterMs: number, at?: Point): Promise<unknown> =>
      cdp.send('Input.dispatchTouchEvent', {
        type,
        timestamp: (started + afterMs) / 1000,
        touchPoints: at ? [{ ...at, radiusX: 0.1, radiusY: 0.1 }] : [],
      });
    if (Math.hypot(to.x - from.x, to.y - from.y) > SLOP) {
      const moveBy = (share: number): Promise<unknown> =>
        touch('touchMove', movingMs * share, {
          x: from.x + (to.x - from.x) * share,
          y: from.y + (to.y - from.y) * share,
        });
      // Sent at once: a pause after the first event would be taken for a long press.
      const moves = Array.from({ length: MOVES }, (_, index) => (index + 1) / MOVES);
      await Promise.all([touch('touchStart', 0, from), ...moves.map(moveBy)]);
      await touch('touchEnd', movingMs + restingMs);
    } else if (movingMs + restingMs < LONG_PRESS_MS) {
      await Promise.all([touch('touchStart', 0, from), touch('touchEnd', 1)]);
    } else {
      // Chrome on Android makes a contextmenu event of a long press. On a desktop, only this button does so every time.
      for (const type of ['mousePressed', 'mouseReleased'] as const) {
        await cdp.send('Input.dispatchMouseEvent', { type, ...from, button: 'right', clickCount: 1 });
      }
    }
  }
}

/** Chromium rounds a tap to the nearest CSS pixel, which may be the next widget's. */
function inCssPixels({ x, y }: Point): Point {
  return { x: Math.floor(x / PHONE.density), y: Math.floor(y / PHONE.density) };
}

export function strokesOf(steps: readonly PointerStep[]): Stroke[] {
  const strokes: Stroke[] = [];
  let at: Point = { x: 0, y: 0 };
  let current: Stroke | undefined;
  for (const { type, x = 0, y = 0, duration = 0 } of steps) {
    if (type === 'pointerMove') at = { x, y };
    if (type === 'pointerDown') current = { from: at, to: at, movingMs: 0, restingMs: 0 };
    if (!current) continue;
    if (type === 'pointerMove') current = { ...current, to: at, movingMs: current.movingMs + duration };
    if (type === 'pause') current.restingMs += duration;
    if (type === 'pointerUp' || type === 'pointerCancel') {
      strokes.push({ ...current, cancelled: type === 'pointerCancel' });
      current = undefined;
    }
  }
  return strokes;
}
