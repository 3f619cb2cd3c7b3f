import { type Action, clickPointOf, describeAction } from '../core/actions.ts';
import type { Environment, UiElement } from '../core/environment.ts';
import type { StoredEvent } from '../core/episode.ts';
import { RouteError } from '../core/errors.ts';
import type { Point, Size } from '../core/geometry.ts';
import { describeTarget, elementAt, resolveStep } from '../core/route.ts';
import type { RouteStep, Target } from '../core/schema/route.ts';
import type { Task } from '../core/schema/task.ts';
import { mustChangeScreen } from '../episode/prefix.ts';
import { withFreshTries } from '../episode/retry.ts';
import { stepOf, targetAt } from './route-from-actions.ts';

/** What an episode did, as its log tells it. */
export interface Trajectory {
  /** `element` is what a click met, where the screen had been observed just before. */
  actions: { action: Action; element: UiElement | null }[];
  ending?: Action;
}

export interface Promotion {
  route: RouteStep[];
  screen: Size;
  /** Why the check could not be repeated, if it could not. */
  unproved?: string;
}

type Aim = (point: Point, elements: readonly UiElement[]) => Target;

// Where on an element a click falls can matter, as on a slider or in a text.
const atPixel: Aim = (point, elements) => {
  const name = elementAt(elements, point)?.name;
  return { ...point, ...(name && { name }) };
};

export function trajectoryOf(events: readonly StoredEvent[]): Trajectory {
  const performed = events.filter((event) => event.type === 'performed');
  const actions = performed.flatMap(({ action, element, refused, step }, index) =>
    refused ? [] : [{ action, element: performed[index - 1]?.step === step ? null : element }],
  );
  return { actions, ending: events.find((event) => event.type === 'checked')?.ending };
}

/** Plays a trajectory again, names its targets on the live screens, and runs the check. A RouteError says why not. */
export async function promote(
  { environment, task, trajectory }: { environment: Environment; task: Task; trajectory: Trajectory },
  signal: AbortSignal,
): Promise<Promotion> {
  const attempt = (aim: Aim): Promise<Promotion> =>
    withFreshTries(
      () => play(environment, task, trajectory, aim, signal),
      () => {},
      signal,
    );
  try {
    return await attempt(targetAt).catch((error: unknown) => {
      if (!(error instanceof RouteError)) throw error;
      return attempt(atPixel);
    });
  } finally {
    await environment.dispose();
  }
}

async function play(
  environment: Environment,
  task: Task,
  { actions, ending }: Trajectory,
  aim: Aim,
  signal: AbortSignal,
): Promise<Promotion> {
  await environment.reset(task, signal);
  const route: RouteStep[] = [];
  let { frame, elements = [] } = await environment.observe({ elements: true }, signal);
  for (const [index, { action, element }] of actions.entries()) {
    const diverged = (reason: string): RouteError =>
      new RouteError(`action ${index + 1} (${describeAction(action)}) cannot be played again: ${reason}`);
    const point = clickPointOf(action);
    const [was, is] = [element, point && elementAt(elements, point)].map((met) => met && describeTarget(met));
    if (was && was !== is) throw diverged(`it met ${was}, and now meets ${is ?? 'nothing'}`);
    const step = stepOf(action, (at) => aim(at, elements));
    if (!step) continue;
    const { refused } = await environment.perform(resolveStep(step, elements).action, signal);
    if (refused) throw diverged(refused);
    const before = frame.png;
    ({ frame, elements = [] } = await environment.observe({ elements: true }, signal));
    const unseen = before.equals(frame.png);
    if (unseen && step.action === 'wait') continue;
    route.push(unseen && mustChangeScreen(step) ? { ...step, visible: false } : step);
  }
  const { passed, failures } = await environment.check(signal, ending);
  if (passed === false) throw new RouteError(`played again, it does not solve the task: ${failures.join('; ')}`);
  const screen = { width: frame.width, height: frame.height };
  return { route, screen, ...(passed === null && { unproved: failures.join('; ') }) };
}
