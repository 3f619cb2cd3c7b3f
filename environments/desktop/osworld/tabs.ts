import { z } from 'zod';
import { EnvironmentError } from '../../../src/core/errors.ts';
import { askChrome } from './helper.ts';
import { jsonIn } from './python-values.ts';
import type { GuestServer } from './server.ts';
import { until } from './waiting.ts';

const START = { within: 75_000, every: 250 };
const LOAD = { within: 60_000, every: 250 };

const tabSchema = z.object({ id: z.string().regex(/^[\w-]+$/), type: z.string(), url: z.string(), title: z.string() });

type Tab = z.infer<typeof tabSchema>;

/** The tab that Chrome started with is closed, as OSWorld does. Returns notes for the record. */
export async function openTabs(server: GuestServer, urls: readonly string[], signal: AbortSignal): Promise<string[]> {
  const first = (await tabsOf(server, signal)).at(-1);
  const notes: string[] = [];
  for (const [index, url] of urls.entries()) {
    const reply = await askChrome(server, 'PUT', `new?${encodeURIComponent(url)}`, signal);
    const id = tabSchema.safeParse(jsonIn(reply ?? '')).data?.id;
    if (!id) throw new EnvironmentError(`Chrome opened no tab for ${url}`);
    // A tab has no title until a page, or the page for an error, has arrived.
    const hasPage = async (): Promise<boolean> => (await tabsOf(server, signal)).some((t) => t.id === id && t.title);
    if (!(await until(hasPage, LOAD, signal))) notes.push(`${url} had not loaded after ${LOAD.within / 1000} s`);
    if (index === 0 && first) await close(server, first, signal);
  }
  return notes;
}

export async function closeTabs(server: GuestServer, urls: readonly string[], signal: AbortSignal): Promise<string[]> {
  const notes: string[] = [];
  for (const url of urls) {
    const tab = (await tabsOf(server, signal)).find((each) => pageKey(each.url) === pageKey(url));
    if (tab) await close(server, tab, signal);
    else notes.push(`No tab showed ${url}, so none was closed`);
  }
  return notes;
}

/** Sites redirect by country, so "www" and the domain's ending do not count. */
export function pageKey(address: string): string {
  const withScheme = /^[a-z][a-z\d+.-]*:\/\//i.test(address) ? address : `http://${address}`;
  if (!URL.canParse(withScheme)) return address;
  const { protocol, hostname, pathname, search, hash } = new URL(withScheme);
  const site = hostname.replace(/^www\./, '').replace(/(\.(com?|org|net|gov|edu|ac)(?=\.[a-z]{2}$))?\.[a-z]+$/, '');
  return [protocol, site, pathname === '/' ? '' : pathname, search, hash].join(' ');
}

async function tabsOf(server: GuestServer, signal: AbortSignal): Promise<Tab[]> {
  const list = async (): Promise<Tab[] | null> => {
    const all = z.array(tabSchema).safeParse(jsonIn((await askChrome(server, 'GET', 'list', signal)) ?? '')).data;
    const pages = all?.filter(({ type }) => type === 'page') ?? [];
    return pages.length > 0 ? pages : null;
  };
  const tabs = await until(list, START, signal);
  if (tabs) return tabs;
  throw new EnvironmentError(
    'Chrome does not answer on port 9222 of the machine. Launch it, and socat, before this step',
  );
}

async function close(server: GuestServer, { id, url }: Tab, signal: AbortSignal): Promise<void> {
  const reply = await askChrome(server, 'GET', `close/${id}`, signal);
  if (reply === null) throw new EnvironmentError(`Chrome did not close the tab of ${url}`);
}
