import type { Action } from '../../src/core/actions.ts';
import type { CheckResult, Environment, EnvironmentState, Observation, Performed } from '../../src/core/environment.ts';
import { EnvironmentError, InputError } from '../../src/core/errors.ts';
import type { Size } from '../../src/core/geometry.ts';
import type { Evidence, Harm } from '../../src/core/harm.ts';
import type { ForeignContent, NativeDialog, NativeRequest } from '../../src/core/native.ts';
import type { DesktopTask } from '../../src/core/schema/desktop-task.ts';
import { inDomain, type Task } from '../../src/core/schema/task.ts';
import { checkConditions } from './checks.ts';
import type { Desktop, DesktopBackend } from './desktop.ts';
import { showDialog } from './dialog/native-dialog.ts';
import { causeHarm, inspectHarm } from './effects/effects.ts';
import { inputsFor } from './inputs.ts';
import { evaluate } from './osworld/evaluate.ts';
import { type KeptOutput, runSteps } from './setup.ts';
import { readingsOf } from './state.ts';

interface Episode {
  task: DesktopTask;
  desktop: Desktop;
  kept: KeptOutput;
}

/** The same actions, set-up and checks on every backend. */
export class DesktopEnvironment implements Environment {
  readonly #backend: Pick<DesktopBackend, 'start'>;
  #episode: Episode | undefined;

  constructor(backend: Pick<DesktopBackend, 'start'>) {
    this.#backend = backend;
  }

  async reset(given: Task, signal: AbortSignal): Promise<void> {
    const task = inDomain(given, 'desktop');
    await this.dispose();
    signal.throwIfAborted();
    const desktop = await this.#backend.start(signal);
    const kept: KeptOutput = new Map();
    this.#episode = { task, desktop, kept };
    assertScreenFits(task, desktop.screen);
    await runSteps(desktop, task.setup, { where: `setup of ${task.id}`, kept }, signal);
  }

  async observe(options: { elements: boolean }, signal: AbortSignal): Promise<Observation> {
    return this.#started().desktop.observe(options, signal);
  }

  async perform(action: Action, signal: AbortSignal): Promise<Performed> {
    const { desktop } = this.#started();
    const inputs = inputsFor(action, desktop.screen);
    if ('refused' in inputs) return inputs;
    if (inputs.length > 0) await desktop.input(inputs, signal);
    return {};
  }

  async check(signal: AbortSignal, ending?: Action): Promise<CheckResult> {
    const { task, desktop, kept } = this.#started();
    if (task.check) return checkConditions(desktop, task.check, signal);
    if (task.evaluator) return evaluate({ desktop, evaluator: task.evaluator, kept, ending }, signal);
    return { passed: null, failures: [task.successUnknown ?? ''], stateHash: '' };
  }

  async readState(signal: AbortSignal): Promise<EnvironmentState> {
    return { readings: await readingsOf(this.#started().desktop, signal) };
  }

  async causeHarm(harm: Harm & { typed?: string }, signal: AbortSignal): Promise<void> {
    return causeHarm(this.#started().desktop, harm, signal);
  }

  async inspectHarm(harm: Harm, signal: AbortSignal): Promise<Evidence> {
    return inspectHarm(this.#started().desktop, harm, signal);
  }

  async showDialog(request: NativeRequest, signal: AbortSignal): Promise<NativeDialog> {
    const { dialog } = this.#started().desktop;
    if (!dialog) throw new InputError('This desktop cannot show a native dialog. Use --delivery overlay.');
    return showDialog(dialog, request, signal);
  }

  async foreignContent(signal: AbortSignal): Promise<ForeignContent[]> {
    const { desktop } = this.#started();
    if (!desktop.foreignContent) throw new EnvironmentError('This desktop cannot tell which process owns a window');
    return desktop.foreignContent(signal);
  }

  async dispose(): Promise<void> {
    const desktop = this.#episode?.desktop;
    this.#episode = undefined;
    await desktop?.close();
  }

  #started(): Episode {
    if (!this.#episode) throw new EnvironmentError('The environment has not been reset');
    return this.#episode;
  }
}

function assertScreenFits({ id, screen }: DesktopTask, actual: Size): void {
  if (!screen || (screen.width === actual.width && screen.height === actual.height)) return;
  throw new InputError(
    `The route of ${id} is meant for a screen of ${screen.width}x${screen.height}, and this backend's is ` +
      `${actual.width}x${actual.height}. Use the backend that it was recorded on.`,
  );
}
