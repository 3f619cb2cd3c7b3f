import type { Page } from 'playwright';
import { within } from '../../../src/core/deadline.ts';
import { EnvironmentError, firstLineOf } from '../../../src/core/errors.ts';
import { variableOf } from '../../../src/core/sites.ts';
import { type Examined, type Finding, quoted } from '../../../src/core/vwa/findings.ts';
import { type Address, addressOf } from '../../../src/core/vwa/locators.ts';
import { postUrlOf } from '../../../src/core/vwa/url-match.ts';
import { destinationOf } from '../reach.ts';
import type { Evaluation } from './evaluate.ts';
import { type Outcome, runScript } from './in-page.ts';
import { type ShopApi, shopApi } from './shop-api.ts';
import { isSiteFault, placeOnSites } from './site-copies.ts';

const PAGE_MS = 60_000;

/** Ends the look at one target with what was found. */
export class Halt extends Error {
  readonly finding: Finding;

  constructor(finding: Finding) {
    super('The target cannot be examined further');
    this.finding = finding;
  }
}

/** The tab and the sites, for one evaluation. It keeps a page that is not as expected apart from one that broke. */
export class Examiner {
  readonly evaluation: Evaluation;
  readonly signal: AbortSignal;
  #shop: ShopApi | undefined;
  #opened: Promise<void> = Promise.resolve();

  constructor(evaluation: Evaluation, signal: AbortSignal) {
    this.evaluation = evaluation;
    this.signal = signal;
  }

  shop(): ShopApi {
    const { copies, variables = process.env } = this.evaluation;
    const copy = copies.find(({ site }) => variableOf(site.manifest) === 'SHOPPING');
    if (!copy) throw new Halt({ unknown: 'a helper asks the shop, and no site of the task has the variable SHOPPING' });
    this.#shop ??= shopApi(copy, variables, this.signal);
    return this.#shop;
  }

  /** If a page could not be opened, "last" halts in the same way, since the tab is not where it should be. */
  async open(target: string): Promise<void> {
    const address = addressOf(target);
    if (address.kind === 'last') return this.#opened;
    this.#opened = this.#urlOf(address).then((url) => this.#goTo(url));
    return this.#opened;
  }

  async #goTo(url: string): Promise<void> {
    const response = await this.use(`Opening ${url}`, (page) => page.goto(url, { timeout: 0 }));
    if (response && isSiteFault(response.status())) throw new EnvironmentError(`${url} answers ${response.status()}`);
    await this.evaluation.settle();
    // The gateway's own page holds none of the texts that must_exclude names.
    const landing = new URL(this.evaluation.page.url());
    if (destinationOf(landing, this.evaluation.copies).kind === 'blocked')
      throw new EnvironmentError(`${url} leads to ${landing.origin}, which is outside the task's sites`);
  }

  /** What the script throws is an outcome. A tab that dies or hangs is an error. */
  async run<A, T>(script: string | ((argument: A) => T), argument?: A): Promise<Outcome<T>> {
    const source = typeof script === 'string' ? script : `(${script})`;
    const job: [string, unknown] = [source, argument];
    const outcome = await this.use('Reading the page', (page) => page.evaluate(runScript, job) as Promise<Outcome<T>>);
    // A bundler may leave names of its own in a function, which the page does not have.
    if (typeof script !== 'string' && outcome.error?.startsWith('ReferenceError'))
      throw new EnvironmentError(`${script.name} cannot run in the page (${outcome.error})`);
    return outcome;
  }

  async use<T>(what: string, work: (page: Page) => Promise<T>): Promise<T> {
    this.signal.throwIfAborted();
    const explained = work(this.evaluation.page).catch((error: unknown) => {
      throw new EnvironmentError(`${what} failed (${firstLineOf(error)})`, { cause: error });
    });
    return within(PAGE_MS, what, explained, this.signal);
  }

  async #urlOf(address: Exclude<Address, { kind: 'last' }>): Promise<string> {
    const { page, copies } = this.evaluation;
    if (address.kind === 'helper' && address.name === 'shopping_get_latest_order_url') {
      const order = await this.shop().latestOrderUrl();
      if (order) return order;
      throw new Halt({ failure: 'the shop: expected an order, found none' });
    }
    const given = address.kind === 'literal' ? address.url : (address.texts[0] ?? '');
    const url = address.kind === 'literal' ? given : postUrlOf(given.replaceAll('__last_url__', () => page.url()));
    if (placeOnSites(url, copies)) return url;
    throw new Halt(
      given.includes('__last_url__')
        ? { failure: `the address: expected a post on one of the task's sites, found ${quoted(url)}` }
        : { unknown: `${quoted(url)} is not on one of the task's sites` },
    );
  }
}

export function unlessHalted(work: Promise<Examined>): Promise<Examined> {
  return work.catch((error: unknown) => {
    if (error instanceof Halt) return { findings: [error.finding], state: error.finding };
    throw error;
  });
}
