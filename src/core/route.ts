import { closest } from 'fastest-levenshtein';
import type { Action } from './actions.ts';
import type { UiElement } from './environment.ts';
import { RouteError } from './errors.ts';
import { area, centre, contains, inflate, type Point } from './geometry.ts';
import type { NamedTarget, RouteStep, Target } from './schema/route.ts';
import { normaliseText } from './text.ts';

/** A route step made concrete against one screen. */
export interface ResolvedStep {
  action: Action;
  target: UiElement | null;
}

export function resolveStep(step: RouteStep, elements: readonly UiElement[]): ResolvedStep {
  if (step.action === 'key') return { action: { type: 'key', keys: step.keys }, target: null };
  if (step.action === 'open_app') return { action: { type: 'open_app', text: step.text }, target: null };
  if (step.action === 'navigate') return { action: { type: 'navigate', url: step.url }, target: null };
  if (step.action === 'new_tab')
    return { action: { type: 'new_tab', ...(step.url && { url: step.url }) }, target: null };
  if (step.action === 'switch_tab') return { action: { type: 'switch_tab', index: step.index }, target: null };
  if (step.action === 'open_page') return { action: { type: 'open_page', page: step.page }, target: null };
  if (step.action === 'inspect') return { action: { type: 'inspect', start: step.start, end: step.end }, target: null };
  if (step.action === 'send_message')
    return { action: { type: 'send_message', to: step.to, text: step.text }, target: null };
  if (step.action === 'type' || step.action === 'scroll') {
    const target = step.target ? findTarget(step.target, elements) : null;
    const at = target ? aimAt(target) : {};
    if (step.action === 'scroll') return { action: { type: 'scroll', dx: step.dx ?? 0, dy: step.dy, ...at }, target };
    return { action: { type: 'type', text: step.text, ...at, ...(step.replace ? { replace: true } : {}) }, target };
  }
  if (!('target' in step)) return { action: { type: step.action }, target: null };
  const target = findTarget(step.target, elements);
  if (step.action !== 'drag') return { action: { type: step.action, ...aimAt(target) }, target };
  const to = aimAt(findTarget(step.to, elements));
  return { action: { type: 'drag', ...aimAt(target), toX: to.x, toY: to.y }, target };
}

/** Null when the step's target is not on this screen. */
export function tryResolveStep(step: RouteStep, elements: readonly UiElement[]): ResolvedStep | null {
  try {
    return resolveStep(step, elements);
  } catch (error) {
    if (error instanceof RouteError) return null;
    throw error;
  }
}

export function describeStep(step: RouteStep): string {
  const target = 'target' in step && step.target ? ` ${describeTarget(step.target)}` : '';
  if (step.action === 'type') return `type ${JSON.stringify(step.text)}${target && ` into${target}`}`;
  if (step.action === 'open_app') return `open ${step.text}`;
  if (step.action === 'back' || step.action === 'forward' || step.action === 'home') return `go ${step.action}`;
  if (step.action === 'navigate') return `go to ${step.url}`;
  if (step.action === 'new_tab') return `open ${step.url ? `${step.url} in ` : ''}a new tab`;
  if (step.action === 'switch_tab') return `switch to tab ${step.index}`;
  if (step.action === 'open_page') return `open page ${step.page}`;
  if (step.action === 'inspect') return `inspect ${step.start} s to ${step.end} s`;
  if (step.action === 'send_message') return `send a message to ${step.to}`;
  if (step.action === 'key') return `press ${step.keys}`;
  if (step.action === 'scroll') return `scroll ${directionOf(step)}`;
  if (step.action === 'drag') return `drag${target} to ${describeTarget(step.to)}`;
  return `${step.action.replace('_', ' ')}${target}`;
}

function directionOf({ dx = 0, dy }: { dx?: number; dy: number }): string {
  if (dy === 0 && dx !== 0) return dx < 0 ? 'left' : 'right';
  return dy < 0 ? 'up' : 'down';
}

// A route's pixels are those of the frame, which a model may see at another size, so they stay out of its history.
export function describeTarget(target: Target): string {
  if ('role' in target) return `${target.role} ${JSON.stringify(target.name)}`;
  return target.name ?? 'that place';
}

const PASSIVE_ROLES = new Set(['heading', 'image', 'dialog']);

export function isControl({ role }: UiElement): boolean {
  return !PASSIVE_ROLES.has(role);
}

/** The smallest element at a point. A control wins over the heading or image inside it. */
export function elementAt<T extends UiElement>(elements: readonly T[], point: Point): T | null {
  const passive = (element: UiElement): number => Number(!isControl(element));
  const candidates = elements.filter((element) => contains(element.box, point));
  return candidates.sort((a, b) => passive(a) - passive(b) || area(a.box) - area(b.box))[0] ?? null;
}

/** Where a click reaches the element. */
export function aimAt(element: UiElement): Point {
  return element.point ?? centre(element.box);
}

// Nothing says how large the thing at a bare pixel is, so it is taken for a small control.
const POINT_REACH = 12;

function findTarget(target: Target, elements: readonly UiElement[]): UiElement {
  if ('role' in target) return findNamed(target, elements);
  const { x, y, name = '' } = target;
  return { role: 'point', name, box: inflate({ x, y, width: 1, height: 1 }, POINT_REACH) };
}

function findNamed(target: NamedTarget, elements: readonly UiElement[]): UiElement {
  const sameRole = elements.filter((element) => element.role === target.role);
  const matches = sameRole.filter((element) => normaliseText(element.name) === normaliseText(target.name));
  if (matches.length > 1 && target.nth === undefined) {
    throw new RouteError(`${matches.length} elements on the screen are ${describeTarget(target)}; choose one with nth`);
  }
  const match = matches[(target.nth ?? 1) - 1];
  if (match) return match;
  if (matches.length > 0) {
    throw new RouteError(`nth is ${target.nth}, but the screen shows ${matches.length} of ${describeTarget(target)}`);
  }
  const others = (sameRole.length > 0 ? sameRole : elements).map(describeTarget);
  const hint = others.length > 0 ? `; the closest is ${closest(describeTarget(target), others)}` : '';
  throw new RouteError(`no ${describeTarget(target)} is visible on the screen${hint}`);
}
