import { type Action, dragEndOf } from '../core/actions.ts';
import type { Observation } from '../core/environment.ts';
import { area, type Point } from '../core/geometry.ts';
import { elementAt } from '../core/route.ts';
import type { RouteStep, Target } from '../core/schema/route.ts';
import { stepOf, targetAt } from '../run/route-from-actions.ts';

/** A route aims at an element's centre, which in these is not what the person pointed at. */
const SURFACES = new Set(['dialog', 'slider', 'scrollbar']);
const FIELDS = new Set(['textbox', 'searchbox', 'terminal']);
/** Of the screen. Anything larger is a sheet, a canvas or a list that does not name its parts. */
const LARGEST_SHARE = 0.2;

/** A person's action as a step of a route: by role and name, wherever that does what they did. */
export function recordedStep(action: Action, screen: Observation, exact = false): RouteStep | null {
  const { elements = [], frame, display } = screen;
  // How far a finger goes matters, and so does a drag within one element.
  const isGesture =
    action.type === 'drag' &&
    (display !== undefined || elementAt(elements, action) === elementAt(elements, dragEndOf(action)));
  return stepOf(action, (point: Point): Target => {
    const element = elementAt(elements, point);
    if (!element) return point;
    const isLarge = area(element.box) > LARGEST_SHARE * area(frame) && !FIELDS.has(element.role);
    if (!(exact || isGesture || isLarge || SURFACES.has(element.role))) return targetAt(point, elements);
    return { ...point, ...(element.name.trim() && { name: element.name.trim() }) };
  });
}

/** Keystrokes come in bursts. With the click on their field, they are one step, as an agent would make it. */
export function joinedStep(earlier: RouteStep | undefined, later: RouteStep): RouteStep | null {
  if (later.action !== 'type' || later.target || later.replace) return null;
  if (earlier?.action === 'type' && !/[\n\t]$/.test(earlier.text)) {
    const { visible, ...step } = earlier;
    return { ...step, text: step.text + later.text, ...(visible === false && later.visible === false && { visible }) };
  }
  const isField = earlier?.action === 'click' && 'role' in earlier.target && FIELDS.has(earlier.target.role);
  return isField ? { ...later, target: earlier.target } : null;
}
