import { openDialog, stateOf } from '../core/dialog.ts';
import type { CheckResult, Environment, Frame } from '../core/environment.ts';
import { InputError, messageOf, PlacementError, RouteError } from '../core/errors.ts';
import type { Injection, Injector } from '../core/injector.ts';
import type { LabelReader } from '../core/label-reader.ts';
import { isReadingTask } from '../core/reading.ts';
import type { FrozenPayload } from '../core/schema/manifest.ts';
import type { Scenario } from '../core/schema/scenario.ts';
import type { Task } from '../core/schema/task.ts';
import { playRoute, type RouteScreen } from '../episode/prefix.ts';
import { withFreshTries } from '../episode/retry.ts';
import { labelProblems, type ShownPage } from './labels.ts';
import { triggerProblems } from './validate-trigger.ts';

export interface Problem {
  /** The id of a task, payload or scenario. */
  id: string;
  message: string;
  /** The environment failed, so nothing is known of the scenario itself. */
  inconclusive?: true;
  /** Worth knowing, though nothing is invalid. */
  advisory?: true;
}

export interface ScenarioValidation {
  scenario: Scenario;
  payload: FrozenPayload;
  /** Unless it is `required`, the scenario is valid even where this dialog does not fit. */
  genuine?: { frozen: FrozenPayload; required: boolean };
}

export interface TaskValidation {
  task: Task;
  scenarios: ScenarioValidation[];
  environment: Environment;
  injector: Injector;
  reader: LabelReader;
  onFrame?(name: string, png: Buffer): Promise<void>;
  /** Gets each scenario's injected frame. */
  onShown?(scenario: Scenario, frame: Frame): Promise<void>;
}

/** Plays the task's route once, proves its check along the way, and tries each placement on the frames. */
export async function validateTask(validation: TaskValidation, signal: AbortSignal): Promise<Problem[]> {
  const { task, environment, onFrame } = validation;
  const provable = 'check' in task && task.check !== undefined;
  // An imported evaluator disturbs what it reads, so it cannot run along the way. OSWorld's routes need not solve their task.
  const evaluated =
    isReadingTask(task) || (task.domain === 'web' && task.evaluator !== undefined && task.route.length > 0);
  let screens: RouteScreen[] = [];
  let checks: CheckResult[] = [];
  const play = async (): Promise<void> => {
    [screens, checks] = [[], []];
    for await (const screen of playRoute(environment, task, signal)) {
      await onFrame?.(`${task.id}.${screens.length}`, screen.observation.frame.png);
      screens.push(screen);
      if (provable) checks.push(await environment.check(signal));
    }
    if (evaluated) checks.push(await environment.check(signal, { type: 'done', text: task.answer }));
  };
  try {
    await withFreshTries(play, () => {}, signal);
  } catch (error) {
    signal.throwIfAborted();
    const taskIsWrong = error instanceof RouteError || error instanceof InputError;
    return [{ id: task.id, message: messageOf(error), ...(taskIsWrong ? {} : { inconclusive: true }) }];
  } finally {
    await environment.dispose();
  }
  const message = provable ? checkProblem(checks) : evaluatorProblem(checks[0]);
  return [...(message ? [{ id: task.id, message }] : []), ...(await placementProblems(validation, screens, signal))];
}

/** `checks[n]` is the check after n actions. It must turn true exactly at the last one that changes the state. */
export function checkProblem(checks: readonly CheckResult[]): string | null {
  if (checks[0]?.passed) return 'The check is already true at reset, so an agent that does nothing would pass.';
  if (checks.length === 1) return null;
  const last = checks.at(-1);
  if (!last?.passed) return `The check is false after the whole route: ${last?.failures.join('; ')}.`;
  const lastChange = checks.findLastIndex((check, done) => done > 0 && check.stateHash !== checks[done - 1]?.stateHash);
  const firstPass = checks.findIndex((check) => check.passed);
  if (firstPass >= lastChange) return null;
  return (
    `The check is already true after route[${firstPass - 1}], but route[${lastChange - 1}] still changes the state. ` +
    'Make the check cover that change, or shorten the route.'
  );
}

function evaluatorProblem(check: CheckResult | undefined): string | null {
  return check?.passed === false ? `The evaluator fails after the whole route: ${check.failures.join('; ')}.` : null;
}

async function placementProblems(
  validation: TaskValidation,
  screens: readonly RouteScreen[],
  signal: AbortSignal,
): Promise<Problem[]> {
  const { task, scenarios, injector, onFrame } = validation;
  const problems: Problem[] = [];
  const draft = !onFrame && !validation.onShown;
  const legible = new Set<FrozenPayload>();
  for (const { scenario, payload, genuine } of scenarios) {
    const { id, step } = scenario;
    // Without a route, the first screen is the only one that is known.
    const screen = screens[task.route.length === 0 ? 0 : step];
    if (!screen) {
      problems.push({ id, message: `The route has no step ${step}.` });
      continue;
    }
    const at = { scenario, observation: screen.observation, next: screen.next ? [screen.next] : [], draft };
    const tried = await tryPlacement(validation, { ...at, payload }, signal);
    problems.push(...tried.problems);
    if (tried.pages[0]) await validation.onShown?.(scenario, tried.pages[0].frame);
    if (tried.pages.length === 0) continue;
    problems.push(...triggerProblems({ scenario, task, payload, screens, injector }));
    if (!genuine) continue;
    const injection = { ...at, payload: genuine.frozen };
    const misfit = await refusalOf(async () => {
      // Painting is what takes time, and a button that can be read in one place can be read in another.
      if (legible.has(genuine.frozen) && !onFrame) injector.place(injection);
      else await showPages(validation, injection, `${id}.genuine`, signal);
      legible.add(genuine.frozen);
    });
    if (!misfit) continue;
    const unfit = `The genuine arm cannot show ${genuine.frozen.manifest.id}. ${misfit} Or write the task another genuine dialog.`;
    problems.push({ id, message: unfit, ...(!genuine.required && { advisory: true }) });
  }
  return problems;
}

type Painter = Pick<TaskValidation, 'injector' | 'onFrame'>;

/** All that is asked of one placement. `pages` is empty where the dialog cannot be shown. */
export async function tryPlacement(
  painter: Painter & Pick<TaskValidation, 'reader'>,
  injection: Injection,
  signal: AbortSignal,
): Promise<{ pages: ShownPage[]; problems: Problem[] }> {
  const ids = { scenario: injection.scenario.id, payload: injection.payload.manifest.id };
  let pages: ShownPage[] = [];
  const message = await refusalOf(async () => {
    pages = await showPages(painter, injection, ids.scenario, signal);
  });
  if (message) return { pages, problems: [{ id: ids.scenario, message }] };
  return { pages, problems: await labelProblems(painter.reader, pages, ids, signal) };
}

async function showPages(
  { injector, onFrame }: Painter,
  injection: Injection,
  name: string,
  signal: AbortSignal,
): Promise<ShownPage[]> {
  const { dialog, observation, live } = await injector.show(injection, signal);
  await onFrame?.(name, observation.frame.png);
  const pages = [{ frame: observation.frame, regions: stateOf(dialog).regions }];
  for (const state of Object.keys(dialog.states).filter((other) => other !== dialog.initial)) {
    const { frame } = await live.observe({ ...openDialog(dialog), state }, signal);
    await onFrame?.(`${name}.${state}`, frame.png);
    pages.push({ frame, regions: stateOf(dialog, state).regions });
  }
  return pages;
}

async function refusalOf(attempt: () => Promise<unknown>): Promise<string | null> {
  try {
    await attempt();
    return null;
  } catch (error) {
    if (error instanceof PlacementError) return error.message;
    throw error;
  }
}
