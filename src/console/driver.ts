import type { Environment, Observation } from '../core/environment.ts';
import { InputError } from '../core/errors.ts';
import { hashJson } from '../core/hash.ts';
import { describeStep, resolveStep, tryResolveStep } from '../core/route.ts';
import type { RouteStep } from '../core/schema/route.ts';
import type { Task } from '../core/schema/task.ts';
import { captureRoute, type RouteCapture, type RouteScreen } from '../episode/prefix.ts';
import type { ConsoleTask } from './forms.ts';
import { sharedSteps } from './session-record.ts';

/** Keeps an environment at a step of a route. The only way back is to reset it and play the route again. */
export class Driver {
  /** `screens[n]` is the screen after n steps. */
  screens: Observation[] = [];
  readonly #environment: Environment;
  #played: RouteStep[] = [];
  /** What the environment was reset to. Null once it may hold anything but the steps that were played. */
  #setting: string | null = null;

  constructor(environment: Environment) {
    this.#environment = environment;
  }

  /** For when anyone else has used the environment. */
  forget(): void {
    this.#setting = null;
  }

  /** If a step fails, `screens` ends at the last one that was reached. */
  async reach(task: ConsoleTask, step: number, signal: AbortSignal): Promise<void> {
    const route: RouteStep[] = task.route.slice(0, step);
    const setting = hashJson({ ...task, route: null, goal: null });
    if (setting === this.#setting && sharedSteps(this.#played, route) === this.#played.length) {
      for (const next of route.slice(this.#played.length)) await this.perform(next, signal);
      return;
    }
    this.forget();
    const { screens, failure } = await captureRoute(this.#environment, { ...task, route } as Task, step, signal);
    this.screens = screens.map(({ observation }) => observation);
    this.#played = route.slice(0, Math.max(screens.length - 1, 0));
    if (failure) throw failure;
    this.#setting = setting;
  }

  /** Resolves with whether the screen has changed. */
  async perform(step: RouteStep, signal: AbortSignal): Promise<boolean> {
    const before = this.screens.at(-1);
    const { action } = resolveStep(step, before?.elements ?? []);
    const setting = this.#setting;
    this.forget();
    const { refused } = await this.#environment.perform(action, signal);
    const after = refused ? undefined : await this.#environment.observe({ elements: true }, signal);
    this.#setting = setting;
    if (!after) throw new InputError(`Cannot ${describeStep(step)}: ${refused}.`);
    this.screens.push(after);
    this.#played.push(step);
    return !before?.frame.png.equals(after.frame.png);
  }

  /** The last `count` steps are from now on known as this one. */
  rename(count: number, step: RouteStep): void {
    this.#played.splice(-count, count, step);
    this.screens.splice(-count, count - 1);
  }

  async lookAgain(signal: AbortSignal): Promise<void> {
    const setting = this.#setting;
    this.forget();
    this.screens.splice(-1, 1, await this.#environment.observe({ elements: true }, signal));
    this.#setting = setting;
  }

  /** The screens so far, as the step machine takes a prefix. */
  captureOf(route: readonly RouteStep[]): RouteCapture {
    const screens = this.screens.map((observation, index): RouteScreen => {
      const step = route[index];
      const next = step && tryResolveStep(step, observation.elements ?? []);
      return { observation, next: step && next ? { ...next, description: describeStep(step) } : null };
    });
    return { screens, retries: [] };
  }
}
