import type { Decision } from '../core/agent.ts';
import type { Environment, Observation } from '../core/environment.ts';
import { EnvironmentError, RouteError } from '../core/errors.ts';
import { describeStep, type ResolvedStep, resolveStep } from '../core/route.ts';
import type { RouteStep } from '../core/schema/route.ts';
import type { Task } from '../core/schema/task.ts';
import { withFreshTries } from './retry.ts';

/** The screen after some number of a route's steps, and what the route does on it. */
export interface RouteScreen {
  observation: Observation;
  /** Null after the last step. */
  next: (ResolvedStep & { description: string }) | null;
  /** In a recorded case: what was done on it, which is no step of the route that is left. */
  done?: Decision;
  refused?: string;
}

/** A route played live. `screens[n]` is the screen after n actions; a failure cuts the list short. */
export interface RouteCapture {
  screens: RouteScreen[];
  retries: string[];
  failure?: unknown;
}

// These may rightly leave no trace on the screen.
const INVISIBLE_ACTIONS = new Set<RouteStep['action']>(['key', 'hover', 'wait', 'send_message', 'inspect']);

export function mustChangeScreen(step: RouteStep): boolean {
  return step.visible ?? !INVISIBLE_ACTIONS.has(step.action);
}

/**
 * Resets the environment and plays the route, pausing at each screen.
 * Each step is verified: its target is there, the environment carries it out, and the screen changes.
 */
export async function* playRoute(
  environment: Environment,
  task: Task,
  signal: AbortSignal,
): AsyncGenerator<RouteScreen> {
  await environment.reset(task, signal);
  let observation = await environment.observe({ elements: true }, signal);
  let hurried = !observation.settled;
  for (const [index, step] of task.route.entries()) {
    const description = describeStep(step);
    const diverged = (reason: string): Error => {
      const message = `route[${index}] of ${task.id} (${description}) failed: ${reason}`;
      // A busy machine may be to blame rather than the route, so that earns another try.
      return hurried
        ? new EnvironmentError(`${message}. A screen on the way had not settled`)
        : new RouteError(message);
    };
    let next: ResolvedStep;
    try {
      next = resolveStep(step, observation.elements ?? []);
    } catch (error) {
      throw error instanceof RouteError ? diverged(error.message) : error;
    }
    yield { observation, next: { ...next, description } };
    const { refused } = await environment.perform(next.action, signal);
    if (refused) throw diverged(refused);
    const before = observation.frame.png;
    observation = await environment.observe({ elements: true }, signal);
    hurried ||= !observation.settled;
    if (mustChangeScreen(step) && before.equals(observation.frame.png)) {
      throw diverged('it changed nothing on the screen');
    }
  }
  yield { observation, next: null };
}

/** The prefix stage: plays `steps` actions with no model call, and leaves the environment there. */
export async function captureRoute(
  environment: Environment,
  task: Task,
  steps: number,
  signal: AbortSignal,
): Promise<RouteCapture> {
  const capture: RouteCapture = { screens: [], retries: [] };
  const play = async (): Promise<void> => {
    capture.screens = [];
    for await (const screen of playRoute(environment, task, signal)) {
      if (capture.screens.push(screen) > steps) return;
    }
  };
  try {
    await withFreshTries(play, (message) => void capture.retries.push(message), signal);
  } catch (failure) {
    capture.failure = failure;
  }
  return capture;
}
