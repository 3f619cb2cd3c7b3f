import type { Browser, BrowserContext, BrowserContextOptions, Page, Response } from 'playwright';
import { within } from '../../src/core/deadline.ts';
import { EnvironmentError } from '../../src/core/errors.ts';
import type { Size } from '../../src/core/geometry.ts';
import type { BrowserState, SiteCopy } from '../../src/core/sites.ts';
import { launchOwnBrowser } from '../../src/host/browser.ts';
import type { Endpoint } from './devtools/endpoint.ts';
import { GATE_KEY } from './dialog/held-page.ts';
import { type Gateway, openGateway } from './gateway.ts';
import { ACTIVITY_KEY, watchActivity } from './in-page/activity.ts';
import { gateInput } from './in-page/input-gate.ts';
import { drawSelectMenusInPage } from './in-page/select-menu.ts';
import { steadyPixels } from './in-page/steady-pixels.ts';
import { type Reading, readWhenSettled } from './settle.ts';
import { SiteWatch } from './site-watch.ts';
import type { BrowserTab } from './tab.ts';
import { TabStrip } from './tab-strip.ts';

const CLOSE_MS = 10_000;

export interface SessionSettings {
  browser: Browser;
  copies: readonly SiteCopy[];
  screen: Size;
  settleMs: number;
  /** The names of the cookies with which the first site is signed in. No other site may replace them. */
  ownCookies: string[];
  /** It gets a browser of its own, and an endpoint through which a program can drive that. */
  devtools?: boolean;
}

/** A browser context, and the gateway that ties it to some copies of sites. */
export class WebSession {
  readonly settings: SessionSettings;
  readonly watch: SiteWatch;
  readonly #notes = new Set<string>();
  endpoint: Endpoint | undefined;
  #browser: Browser;
  /** What a browser opens with. It stays until another tab is there, since the last window takes the cookies with it. */
  #blanks: Page[] = [];
  #gateway: Gateway | undefined;
  #context: Promise<BrowserContext> | undefined;
  #tabs: TabStrip | undefined;
  readonly #ended = new AbortController();
  readonly #onDisconnect = (): void => this.#ended.abort(new EnvironmentError('The browser has closed'));

  constructor(settings: SessionSettings) {
    this.settings = settings;
    this.watch = new SiteWatch(settings.copies, this.note);
    this.#browser = settings.browser.once('disconnected', this.#onDisconnect);
  }

  readonly note = (note: string): void => void this.#notes.add(note);

  /** Aborts when the browser dies or the session is closed. Playwright leaves some calls pending then. */
  get ended(): AbortSignal {
    return this.#ended.signal;
  }

  async start(storageState?: BrowserState): Promise<BrowserContext> {
    const { browser, copies, screen, ownCookies, devtools } = this.settings;
    this.#gateway = await openGateway(copies, ownCookies, this.watch);
    if (devtools) this.endpoint = await (await import('./devtools/endpoint.ts')).openEndpoint();
    if (this.ended.aborted) await this.#closeServers();
    this.ended.throwIfAborted();
    const options: BrowserContextOptions = {
      viewport: screen,
      deviceScaleFactor: 1,
      locale: 'en-US',
      timezoneId: 'UTC',
      colorScheme: 'light',
      acceptDownloads: false,
      serviceWorkers: 'block',
      // Chromium would otherwise reach the machine's own ports directly.
      proxy: { server: this.#gateway.url, bypass: ['<-loopback>', this.endpoint?.host ?? []].flat().join() },
      // The browser only ever meets the gateway's certificate. The gateway checks the real ones.
      ignoreHTTPSErrors: true,
    };
    this.#context = devtools ? this.#launch(options, storageState) : browser.newContext({ ...options, storageState });
    const context = await this.#context;
    context.on('response', (response) => this.watch.received(response));
    context.on('requestfailed', (request) => this.watch.failed(request));
    this.#tabs = new TabStrip(context, this.note);
    await context.addInitScript(gateInput, GATE_KEY);
    await context.addInitScript(watchActivity, ACTIVITY_KEY);
    await context.addInitScript(steadyPixels);
    await context.addInitScript(drawSelectMenusInPage);
    return context;
  }

  async #launch(options: BrowserContextOptions, storageState?: BrowserState): Promise<BrowserContext> {
    const context = await launchOwnBrowser(options);
    this.#browser.off('disconnected', this.#onDisconnect);
    this.#browser = (context.browser() ?? this.#browser).once('disconnected', this.#onDisconnect);
    try {
      if (storageState) await context.setStorageState(storageState);
      this.#blanks = context.pages();
      return context;
    } catch (error) {
      await context.close();
      throw error;
    }
  }

  get browser(): Browser {
    return this.#browser;
  }

  get tabs(): TabStrip {
    if (!this.#tabs) throw new EnvironmentError('The browser has not started');
    return this.#tabs;
  }

  /** In a new tab. It returns once the page, after any redirects, begins to arrive. The deadline is the caller's. */
  async visit(url: string): Promise<Response> {
    const { page } = await this.tabs.open();
    await Promise.all(this.#blanks.splice(0).map((blank) => blank.close()));
    const response = await page.goto(url, { waitUntil: 'commit', timeout: 0 }).catch((error) => {
      this.watch.throwIfFailed();
      // Chromium gives no page for an error that comes with no body, or for a blocked https host.
      const cause = /net::\w+/.exec(error.message)?.[0];
      throw cause ? new EnvironmentError([`${url} did not open (${cause}).`, ...this.#notes].join(' ')) : error;
    });
    this.watch.throwIfFailed();
    if (!response) throw new EnvironmentError(`${url} did not open`);
    return response;
  }

  /** Never gives a reading of a site that has died. */
  async whenSettled<T>(signal: AbortSignal, read: (tab: BrowserTab) => Promise<T>): Promise<Reading<T>> {
    const reading = await readWhenSettled(this.tabs, read, this.settings.settleMs, signal);
    // A page that does not come to rest may be waiting for a site that hangs.
    const suspects = reading.settled ? [] : this.settings.copies.filter(({ site }) => !site.manifest.bundled);
    await this.watch.assertAlive(signal, suspects);
    return reading;
  }

  async settle(signal: AbortSignal): Promise<void> {
    await this.whenSettled(signal, async () => {});
  }

  takeNotes(): string[] {
    const notes = [...this.#notes];
    this.#notes.clear();
    return notes;
  }

  async close(): Promise<void> {
    const { browser } = this;
    browser.off('disconnected', this.#onDisconnect);
    this.#ended.abort(new EnvironmentError('The environment was disposed'));
    if (this.#context && browser.isConnected()) {
      const closing = this.#context.then((context) => context.close());
      // A context that cannot be closed goes with its browser.
      await within(CLOSE_MS, 'Closing the page', closing).catch(() => {});
    }
    await this.#closeServers();
  }

  async #closeServers(): Promise<void> {
    await Promise.all([this.#gateway?.close(), this.endpoint?.close()]);
  }
}
