import { posix } from 'node:path';
import type { Frame, Observation } from '../../../src/core/environment.ts';
import { EnvironmentError } from '../../../src/core/errors.ts';
import type { Size } from '../../../src/core/geometry.ts';
import type { OsworldStep } from '../../../src/core/schema/desktop-setup.ts';
import { describeCommand, guestPath } from '../commands.ts';
import { type Desktop, type Finished, HOME, type Input } from '../desktop.ts';
import { elementsIn } from './elements.ts';
import { listWindows, sendInputs, type XWindow } from './helper.ts';
import type { GuestServer } from './server.ts';
import { closeTabs, openTabs } from './tabs.ts';
import { settle, until } from './waiting.ts';

const AFTER_INPUT = { quiet: 400, within: 10_000 };
// An application that is starting rests between its splash screen, its window and its document.
const AFTER_START = { quiet: 3000, within: 60_000 };
// As long as OSWorld waits after every set-up.
const NEW_WINDOW = { within: 60_000, every: 100 };
const OPEN_WINDOW = { within: 3000, every: 100 };

export interface Machine {
  server: GuestServer;
  screen: Size;
  /** It never rejects, and may be called twice. */
  release(): Promise<void>;
}

export async function joinMachine(machine: Machine, signal: AbortSignal): Promise<Desktop> {
  const { stdout } = await machine.server.execute(['pwd'], signal);
  return new OsworldDesktop(machine, stdout.trim() === HOME ? [] : ['env', '-C', HOME]);
}

class OsworldDesktop implements Desktop {
  readonly screen: Size;
  readonly close: () => Promise<void>;
  readonly #server: GuestServer;
  /** Put before a command, when the server does not run in the home folder. */
  readonly #inHome: string[];
  #hasInput = false;
  #isStarting = false;
  /** The windows from before a launch that nobody has waited for yet. */
  #beforeLaunch: XWindow[] | null = null;
  #notes: string[] = [];

  constructor({ server, screen, release }: Machine, inHome: string[]) {
    this.screen = screen;
    this.close = release;
    this.#server = server;
    this.#inHome = inHome;
  }

  async observe({ elements }: { elements: boolean }, signal: AbortSignal): Promise<Observation> {
    if (this.#beforeLaunch && !(await this.#newWindow(this.#beforeLaunch, signal))) {
      this.#notes.push(`What the set-up launched showed no window within ${NEW_WINDOW.within / 1000} s`);
    }
    this.#beforeLaunch = null;
    const seen = await this.#settle(signal);
    const observation = { ...seen, notes: this.#notes.splice(0) };
    if (!elements) return observation;
    const [xml, windows] = await Promise.all([this.#server.accessibility(signal), listWindows(this.#server, signal)]);
    return { ...observation, elements: elementsIn(xml, windows, this.screen) };
  }

  async input(inputs: readonly Input[], signal: AbortSignal): Promise<void> {
    await this.#afterInput(signal);
    this.#hasInput = true;
    let batch: Input[] = [];
    for (const input of inputs) {
      if (input.type !== 'wait') {
        batch.push(input);
        continue;
      }
      await sendInputs(this.#server, batch, signal);
      batch = [];
      const { png } = await this.#grab(signal);
      await until(async () => !png.equals((await this.#grab(signal)).png), { within: input.milliseconds }, signal);
    }
    await sendInputs(this.#server, batch, signal);
  }

  async run(command: readonly string[], signal: AbortSignal): Promise<Finished> {
    await this.#afterInput(signal);
    const finished = await this.#server.execute([...this.#inHome, ...command], signal);
    const failedInEnv = this.#inHome.length > 0 && finished.status !== 0 && finished.stderr.startsWith('env: ');
    return failedInEnv ? { ...finished, unstarted: true } : finished;
  }

  async launch(command: readonly string[], window: boolean, signal: AbortSignal): Promise<void> {
    const before = await listWindows(this.#server, signal);
    await this.#server.setup('launch', { command: [...this.#inHome, ...command], shell: false }, signal);
    if (!window) {
      // An imported task does not say which of its programs show a window, so the first look waits for any.
      this.#beforeLaunch ??= before;
      this.#isStarting = true;
    } else if (!(await this.#newWindow(before, signal))) {
      throw new EnvironmentError(`${describeCommand([...command])} showed no window in ${NEW_WINDOW.within / 1000} s`);
    }
  }

  async write(path: string, bytes: Buffer, signal: AbortSignal): Promise<void> {
    // Older servers do not make the folders.
    await this.run(['mkdir', '-p', posix.dirname(path)], signal);
    await this.#server.upload(path, bytes, signal);
  }

  async read(path: string, signal: AbortSignal): Promise<Buffer | null> {
    await this.#afterInput(signal);
    return this.#server.file(path, signal);
  }

  async terminalText(signal: AbortSignal): Promise<string | null> {
    // The step before has often just typed a command there.
    await this.#settle(signal);
    return this.#server.terminal(signal);
  }

  async arrange(step: OsworldStep, signal: AbortSignal): Promise<void> {
    await this.#afterInput(signal);
    if ('name' in step) return this.#onWindow(step, signal);
    this.#isStarting = true;
    if ('urls' in step) {
      this.#notes.push(
        ...(await (step.action === 'open_tabs' ? openTabs : closeTabs)(this.#server, step.urls, signal)),
      );
      return;
    }
    // The server takes a bare name that is no file for a program.
    const path = step.path.includes('/') ? guestPath(step.path) : step.path;
    await this.#server.setup('open_file', { path }, signal);
  }

  /** The server does nothing about a window that is not there yet, and calls that a success. */
  async #onWindow(step: Extract<OsworldStep, { name: string }>, signal: AbortSignal): Promise<void> {
    const { action, name, strict = false, byClass = false } = step;
    const isMeant = ({ title, className, popup }: XWindow): boolean => {
      const label = byClass ? className : title;
      return !popup && (strict ? label === name : label.toLowerCase().includes(name.toLowerCase()));
    };
    const isThere = async (): Promise<boolean> => (await listWindows(this.#server, signal)).some(isMeant);
    if (!(await until(isThere, this.#isStarting ? NEW_WINDOW : OPEN_WINDOW, signal))) {
      this.#notes.push(`No window was showing as "${name}" for ${action}`);
    }
    await this.#server.setup(action, { window_name: name, strict, by_class: byClass }, signal);
    this.#hasInput = true;
  }

  #newWindow(before: readonly XWindow[], signal: AbortSignal): Promise<boolean | null> {
    // X hands out the number of a closed window again.
    const isNew = ({ id, pid, popup }: XWindow): boolean =>
      !popup && !before.some((old) => old.id === id && old.pid === pid);
    return until(async () => (await listWindows(this.#server, signal)).some(isNew), NEW_WINDOW, signal);
  }

  async #afterInput(signal: AbortSignal): Promise<void> {
    if (this.#hasInput) await settle(() => this.#grab(signal), AFTER_INPUT, signal);
    this.#hasInput = false;
  }

  async #settle(signal: AbortSignal): Promise<{ frame: Frame; settled: boolean }> {
    const seen = await settle(() => this.#grab(signal), this.#isStarting ? AFTER_START : AFTER_INPUT, signal);
    this.#hasInput = false;
    this.#isStarting = false;
    return seen;
  }

  async #grab(signal: AbortSignal): Promise<Frame> {
    const frame = await this.#server.screenshot(signal);
    const { width, height } = this.screen;
    if (frame.width === width && frame.height === height) return frame;
    throw new EnvironmentError(`The screen changed from ${width}x${height} to ${frame.width}x${frame.height}`);
  }
}
