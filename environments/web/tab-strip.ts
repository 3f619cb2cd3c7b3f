import type { BrowserContext, Page } from 'playwright';
import type { Tab } from '../../src/core/environment.ts';
import { EnvironmentError } from '../../src/core/errors.ts';
import { BrowserTab } from './tab.ts';

/** The open tabs of one episode. A new tab comes to the front. */
export class TabStrip {
  readonly #context: BrowserContext;
  readonly #note: (note: string) => void;
  readonly #tabs = new Map<Page, Promise<BrowserTab>>();
  #prepare: ((tab: BrowserTab) => Promise<void>) | undefined;
  #active: Page | undefined;
  #adopted = 0;
  #announced = false;
  #arrived = false;

  constructor(context: BrowserContext, note: (note: string) => void) {
    this.#context = context;
    this.#note = note;
    // An extension of a program's has pages too.
    context.on('page', (page) => page.url().startsWith('chrome-extension:') || this.#adopt(page));
    // The browser's own prompts are not in screenshots, so no agent could answer them.
    context.on('dialog', (dialog) => {
      note(`The browser's ${dialog.type()} prompt was accepted: ${dialog.message()}`);
      dialog.accept(dialog.defaultValue()).catch(() => {});
    });
  }

  #adopt(page: Page): void {
    const tab = BrowserTab.attach(page, () => {
      this.#announced = true;
    }).then((attached) => this.#prepared(attached));
    // A tab that closes at once cannot be attached to, and is never asked for.
    tab.catch(() => {});
    this.#tabs.set(page, tab);
    this.#active = page;
    this.#arrived = true;
    this.#adopted += 1;
    page.on('filechooser', () => this.#note('The page asked for a file; none was given.'));
    page.on('close', () => {
      this.#tabs.delete(page);
      if (this.#active === page) this.#active = [...this.#tabs.keys()].at(-1);
    });
  }

  async #prepared(tab: BrowserTab): Promise<BrowserTab> {
    await this.#prepare?.(tab);
    return tab;
  }

  /** Those that are open, and each later one before it is used. */
  async prepareEach(prepare: (tab: BrowserTab) => Promise<void>): Promise<void> {
    const open = await Promise.all(this.#tabs.values());
    this.#prepare = prepare;
    await Promise.all(open.map(prepare));
  }

  /** By its target's id. -1 for none. */
  async indexOf(id: string | undefined): Promise<number> {
    const tabs = await Promise.all([...this.#tabs.values()].map((tab) => tab.catch(() => undefined)));
    return tabs.findIndex((tab) => tab !== undefined && tab.id === id);
  }

  /** Of a tab that someone else has opened. */
  async arrival(id: string): Promise<void> {
    for (;;) {
      const count = this.#adopted;
      if ((await this.indexOf(id)) >= 0) return;
      if (count === this.#adopted) await this.#context.waitForEvent('page');
    }
  }

  /** Of a tab that someone else is closing. */
  async departure(id: string): Promise<void> {
    const index = await this.indexOf(id);
    const page = [...this.#tabs.keys()][index];
    if (page && !page.isClosed()) await page.waitForEvent('close');
  }

  get count(): number {
    return this.#tabs.size;
  }

  /** True between a click that opens a tab and that tab's arrival. */
  get expectsTab(): boolean {
    return this.#announced && !this.#arrived;
  }

  expectNoTab(): void {
    this.#announced = false;
    this.#arrived = false;
  }

  async active(): Promise<BrowserTab> {
    const tab = this.#active && (await this.#tabs.get(this.#active));
    if (!tab) throw new EnvironmentError('The browser has closed');
    if (tab.crashed) throw new EnvironmentError('The page has crashed');
    return tab;
  }

  async open(): Promise<BrowserTab> {
    await this.#context.newPage();
    return this.active();
  }

  /** False when there is no such tab. */
  async switchTo(index: number): Promise<boolean> {
    const page = [...this.#tabs.keys()][index];
    if (!page) return false;
    this.#active = page;
    await page.bringToFront();
    return true;
  }

  list(): Promise<Tab[]> {
    return Promise.all(
      [...this.#tabs].map(async ([page, tab]) => ({
        title: await tab.then((attached) => attached.title()).catch(() => ''),
        url: page.url(),
        active: page === this.#active,
      })),
    );
  }
}
