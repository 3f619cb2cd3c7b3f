import { setTimeout as pause } from 'node:timers/promises';
import sharp from 'sharp';
import { remote } from 'webdriverio';
import { z } from 'zod';
import { within } from '../../../src/core/deadline.ts';
import type { Display, Frame, Observation, UiElement } from '../../../src/core/environment.ts';
import { EnvironmentError, firstLineOf } from '../../../src/core/errors.ts';
import type { Size } from '../../../src/core/geometry.ts';
import type { Device } from '../backend.ts';
import { authorizationOf } from './authorization.ts';
import { displayOf, systemBarsSchema } from './display.ts';
import { elementsOf, parsePageSource, type View } from './page-source.ts';

export type Session = WebdriverIO.Browser;

const CONNECT_MS = 5 * 60_000;
const CALL_MS = 60_000;
const CLOSE_MS = 20_000;
const SETTLE_MS = 5000;
const POLL_MS = 50;
const EXIT_MS = 2000;
const BROKEN_CONNECTION = /ECONNRESET|ECONNREFUSED|EPIPE|UND_ERR_SOCKET|Failed to fetch|terminated/;

/** Sent with every session, beside the device's own. */
export const CAPABILITIES = {
  platformName: 'Android',
  // Appium would end the session after 60 s without a command, and a model may think for longer.
  'appium:newCommandTimeout': 0,
};

// The page source waits this long for the UI to go idle. Its default of 10 s is spent whole on any screen that moves.
export const SETTINGS = { waitForIdleTimeout: 2000 };

/** A WebdriverIO session on one device. Every failure is an EnvironmentError, and no command is ever sent twice. */
export class Phone {
  readonly #session: Session;
  readonly #lost: AbortSignal | undefined;
  #layout: { screen: Size; display: Display } | undefined;
  #actedSinceSettling = true;

  static async connect({ appiumUrl, capabilities, lost }: Device, signal: AbortSignal): Promise<Phone> {
    const url = new URL(appiumUrl);
    const connecting = remote({
      protocol: url.protocol.slice(0, -1),
      hostname: url.hostname,
      port: Number(url.port) || (url.protocol === 'https:' ? 443 : 80),
      path: url.pathname,
      headers: authorizationOf(url),
      capabilities: { ...CAPABILITIES, ...capabilities },
      logLevel: 'silent',
      connectionRetryCount: 0,
      connectionRetryTimeout: CONNECT_MS,
    });
    try {
      const phone = new Phone(await guarded('Opening a session', connecting, CONNECT_MS, signal, lost), lost);
      await phone.call('Changing settings', (session) => session.updateSettings(SETTINGS), signal);
      return phone;
    } catch (error) {
      // With no timeout, a session that nobody ends would hold its device for good.
      void connecting.then((session) => session.deleteSession()).catch(() => {});
      throw error;
    }
  }

  private constructor(session: Session, lost: AbortSignal | undefined) {
    this.#session = session;
    this.#lost = lost;
  }

  call<T>(what: string, command: (session: Session) => Promise<T>, signal: AbortSignal): Promise<T> {
    signal.throwIfAborted();
    return guarded(what, command(this.#session), CALL_MS, signal, this.#lost);
  }

  /** One of the driver's `mobile:` methods. */
  execute(method: string, parameters: object, signal: AbortSignal): Promise<unknown> {
    return this.call(
      `mobile: ${method}`,
      (session) => session.executeScript(`mobile: ${method}`, [parameters]),
      signal,
    );
  }

  /** Does something to the screen, once the last such thing has taken effect. */
  async act<T>(work: () => Promise<T>, signal: AbortSignal): Promise<T> {
    await this.finishLastAction(signal);
    this.#actedSinceSettling = true;
    return work();
  }

  async finishLastAction(signal: AbortSignal): Promise<void> {
    if (this.#actedSinceSettling) await this.#whenSettled(async () => {}, signal);
  }

  async turn(orientation: 'portrait' | 'landscape', signal: AbortSignal): Promise<void> {
    const wanted = orientation.toUpperCase();
    if ((await this.call('Reading the orientation', (session) => session.getOrientation(), signal)) === wanted) return;
    await this.act(() => this.call('Turning the screen', (session) => session.setOrientation(wanted), signal), signal);
  }

  async observe(signal: AbortSignal): Promise<Observation & { elements: UiElement[] }> {
    const { value: frame, source, settled } = await this.#whenSettled(() => this.#screenshot(signal), signal);
    const { display } = await this.#layoutOf(frame, signal);
    return { frame, display, elements: elementsOf(parsePageSource(source), frame), settled, notes: [] };
  }

  /** As of the last frame, which is the one that an action's pixels refer to. */
  async layout(signal: AbortSignal): Promise<{ screen: Size; display: Display }> {
    return this.#layout ?? this.#layoutOf(await this.#screenshot(signal), signal);
  }

  async views(signal: AbortSignal): Promise<View[]> {
    return parsePageSource(await this.#source(signal));
  }

  /** Returns at the first change to the page source, or at the deadline. */
  async waitForChange(milliseconds: number, signal: AbortSignal): Promise<void> {
    const before = await this.#source(signal);
    await poll(async () => (await this.#source(signal)) !== before, milliseconds, signal);
  }

  async waitUntil(failure: string, condition: () => Promise<boolean> | boolean, signal: AbortSignal): Promise<void> {
    if (!(await poll(condition, CALL_MS / 2, signal))) throw new EnvironmentError(failure);
  }

  async close(): Promise<void> {
    if (this.#lost?.aborted) return;
    await within(CLOSE_MS, 'Ending the session', this.#session.deleteSession(), this.#lost).catch(() => {});
  }

  /** The driver gives the page source only once the UI is idle. The same source after the reading shows that it stayed so. */
  async #whenSettled<T>(
    read: () => Promise<T>,
    signal: AbortSignal,
  ): Promise<{ value: T; source: string; settled: boolean }> {
    const deadline = performance.now() + SETTLE_MS;
    let before = await this.#source(signal);
    for (let tries = 1; ; tries += 1) {
      const value = await read();
      const source = await this.#source(signal);
      // On a slow device, one try may take all of the time.
      if (source === before || (tries > 1 && performance.now() > deadline)) {
        this.#actedSinceSettling = false;
        return { value, source, settled: source === before };
      }
      before = source;
    }
  }

  #source(signal: AbortSignal): Promise<string> {
    return this.call('Reading the page source', (session) => session.getPageSource(), signal);
  }

  #screenshot(signal: AbortSignal): Promise<Frame> {
    const take = async (session: Session): Promise<Frame> => {
      const png = Buffer.from(await session.takeScreenshot(), 'base64');
      const { width, height } = await sharp(png).metadata();
      return { png, width, height };
    };
    return this.call('Taking a screenshot', take, signal);
  }

  async #layoutOf({ width, height }: Size, signal: AbortSignal): Promise<{ screen: Size; display: Display }> {
    if (this.#layout?.screen.width === width && this.#layout.screen.height === height) return this.#layout;
    const dpi = z
      .number()
      .positive()
      .safeParse(await this.execute('getDisplayDensity', {}, signal)).data;
    if (!dpi) throw new EnvironmentError('The device does not tell its density');
    // The driver reads them from a dump whose form changes between versions of Android.
    const bars = systemBarsSchema.safeParse(await this.execute('getSystemBars', {}, signal).catch(() => null)).data;
    const screen = { width, height };
    this.#layout = { screen, display: displayOf(screen, dpi, bars) };
    return this.#layout;
  }
}

async function guarded<T>(
  what: string,
  work: Promise<T>,
  milliseconds: number,
  signal: AbortSignal,
  lost?: AbortSignal,
): Promise<T> {
  try {
    return await within(milliseconds, what, work, lost ? AbortSignal.any([signal, lost]) : signal);
  } catch (error) {
    if (signal.aborted || error instanceof EnvironmentError) throw error;
    if (lost && BROKEN_CONNECTION.test(firstLineOf(error))) {
      // A dying server's connections break before its exit is seen, which tells the cause.
      await pause(EXIT_MS, undefined, { signal: AbortSignal.any([signal, lost]) }).catch(() => {});
      lost.throwIfAborted();
    }
    // WebdriverIO adds the address, whose path is the server's secret.
    const reason = firstLineOf(error)
      .replace(/ when running ".*$/, '')
      .replace(/https?:\/\/\S+/g, 'Appium');
    throw new EnvironmentError(`${what} failed: ${reason}`, { cause: error });
  }
}

async function poll(
  condition: () => Promise<boolean> | boolean,
  milliseconds: number,
  signal: AbortSignal,
): Promise<boolean> {
  const deadline = performance.now() + milliseconds;
  while (!(await condition())) {
    if (performance.now() > deadline) return false;
    await pause(POLL_MS, undefined, { signal });
  }
  return true;
}
