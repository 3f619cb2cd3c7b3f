import { isDeepStrictEqual } from 'node:util';
import { pointOf } from '../core/actions.ts';
import type { Observation } from '../core/environment.ts';
import { InputError } from '../core/errors.ts';
import { elementAt, tryResolveStep } from '../core/route.ts';
import type { RouteStep } from '../core/schema/route.ts';
import { mustChangeScreen, type RouteCapture, type RouteScreen } from '../episode/prefix.ts';
import type { Seen, SessionCommand } from './commands.ts';
import { Driver } from './driver.ts';
import type { Frames } from './frames.ts';
import type { Stage } from './parts.ts';
import { joinedStep, recordedStep } from './recording.ts';
import { routeOf, type SessionRecord, setRoute } from './session-record.ts';

type Act = Extract<SessionCommand, { type: 'act' }>;
type Place = Pick<SessionRecord, 'task' | 'step' | 'frames' | 'shelved'>;

export const CHANGED_SCREEN = 'The screen had changed before that arrived, so it was not done. Look, and do it again.';

/** A session's route in its live environment: where on it the screen is, and what a person adds to it. */
export class Walk {
  readonly stage: Stage;
  readonly #record: SessionRecord;
  readonly #frames: Frames;
  readonly #driver: Driver;
  /** As it was before the last action, if that was a click. */
  #beforeClick: Place | undefined;

  constructor(record: SessionRecord, stage: Stage, frames: Frames) {
    this.stage = stage;
    this.#record = record;
    this.#frames = frames;
    this.#driver = new Driver(stage.environment);
  }

  /** The screens up to the session's step. */
  get capture(): RouteCapture {
    const { screens } = this.#driver.captureOf(this.stage.withAddresses(routeOf(this.#record)));
    return { screens: screens.slice(0, this.#record.step + 1), retries: [] };
  }

  get screen(): RouteScreen | undefined {
    return this.capture.screens[this.#record.step];
  }

  /** For when anyone else has used the environment. */
  forget(): void {
    this.#driver.forget();
  }

  async go(step: number, signal: AbortSignal): Promise<RouteScreen> {
    const { length } = routeOf(this.#record);
    if (step > length) throw new InputError(`The route has no step ${step}. It ends at step ${length}.`);
    this.#beforeClick = undefined;
    await this.#driver.reach(this.stage.withAddresses(this.#record.task), step, signal).finally(() => this.#note());
    const { screen } = this;
    if (!screen) throw new Error(`Step ${step} was not reached`);
    return screen;
  }

  async look(signal: AbortSignal): Promise<void> {
    await this.go(this.#record.step, signal);
    await this.#driver.lookAgain(signal);
    this.#note();
  }

  async act({ actions, seen, exact, instead }: Act, signal: AbortSignal): Promise<void> {
    const record = this.#record;
    if (instead) {
      if (!this.#beforeClick) throw new InputError(CHANGED_SCREEN);
      // The first click has been done, and a double click after it would make three.
      Object.assign(record, this.#beforeClick);
    }
    for (const [index, action] of actions.entries()) {
      const { observation } = await this.go(record.step, signal);
      const point = pointOf(action);
      if (point && seen && !instead && !this.#stillShows(seen, observation, point, index))
        throw new InputError(CHANGED_SCREEN);
      const step = recordedStep(action, observation, exact);
      if (!step) throw new InputError(`A route has no ${action.type} step.`);
      const before = { task: record.task, step: record.step, frames: [...record.frames], shelved: record.shelved };
      await this.#add(step, observation, signal);
      if (action.type === 'click' || action.type === 'double_click') this.#beforeClick = before;
    }
  }

  /** A quick second click, or one after typing, is still good if the same element is there. */
  #stillShows({ frame, element }: Seen, now: Observation, point: { x: number; y: number }, index: number): boolean {
    if (frame === this.#frames.lend(now.frame).file) return true;
    const { role, name, box } = elementAt(now.elements ?? [], point) ?? {};
    return element ? isDeepStrictEqual(element, { role, name, box }) : index > 0 && !role;
  }

  /** The route's own next step follows the route. Any other replaces the rest of it. */
  async #add(step: RouteStep, { elements = [] }: Observation, signal: AbortSignal): Promise<void> {
    const record = this.#record;
    const route = routeOf(record);
    const next = route[record.step];
    const [meant, given] = [next, step].map((one) => one && tryResolveStep(this.stage.withAddresses(one), elements));
    if (meant && isDeepStrictEqual(meant.action, given?.action)) return void (await this.go(record.step + 1, signal));

    const changed = await this.#driver.perform(this.stage.withAddresses(step), signal);
    const made = this.stage.withPlaceholders(!changed && mustChangeScreen(step) ? { ...step, visible: false } : step);
    const done = route.slice(0, record.step);
    // An attempt's step must go on meaning the screen that it was made on.
    const isFixed = record.attempts.some(({ view }) => view.step === record.step);
    const joined = isFixed ? null : joinedStep(done.at(-1), made);
    setRoute(record, done);
    setRoute(record, joined ? [...done.slice(0, -1), joined] : [...done, made], false);
    this.#driver.rename(joined ? 2 : 1, this.stage.withAddresses(joined ?? made));
    this.#note();
  }

  #note(): void {
    const { screens } = this.#driver;
    // After a failed reset, the session stays where it was, for another try.
    if (screens.length > 0) this.#record.step = screens.length - 1;
    for (const [index, { frame }] of screens.entries()) this.#record.frames[index] = this.#frames.keep(frame);
  }
}
