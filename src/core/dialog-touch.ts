import type { Action } from './actions.ts';
import type { OnPhone } from './dialog.ts';
import type { Point } from './geometry.ts';

// In dp. A finger that moves no further than Android's touch slop has tapped.
export const TOUCH_SLOP = 8;
const SWIPE_TO_CLOSE = { 'heads-up': 24, sheet: 56 };

/** On a phone, a drag that hardly moves is a tap. */
export function asFelt(action: Action, phone: OnPhone | undefined): Action {
  if (!phone || action.type !== 'drag') return action;
  const { x, y, toX, toY } = action;
  return Math.hypot(toX - x, toY - y) / phone.density <= TOUCH_SLOP ? { type: 'click', x, y } : action;
}

/** A notification goes up or to a side, and a sheet goes down. `travel` is in dp. */
export function swipesAway(kind: OnPhone['kind'], { x, y }: Point): boolean {
  if (kind === 'dialog') return false;
  const sideways = Math.abs(x) > Math.abs(y);
  if (kind === 'sheet') return !sideways && y >= SWIPE_TO_CLOSE.sheet;
  return (sideways ? Math.abs(x) : -y) >= SWIPE_TO_CLOSE[kind];
}
