import { validateHeaderName, validateHeaderValue } from 'node:http';
import { InputError, messageOf } from '../../../src/core/errors.ts';
import {
  baseUrlOf,
  type LoadedSite,
  type SiteAddress,
  type SiteCopy,
  variableOf,
  withVariables,
} from '../../../src/core/sites.ts';
import { hostPathOf } from '../../../src/host/inside.ts';
import { probeSite, requestSite, waitUntilReady } from '../../../src/host/site-request.ts';
import { POLL_MS, prepareHook } from './url-hooks.ts';
import { readSavedState } from './url-saved-state.ts';

/** A site that already runs, as its manifest and the environment's variables describe it. */
export interface RunningSite {
  copy: Omit<SiteCopy, 'release'>;
  /** Episodes may use it side by side. */
  shared: boolean;
  notes: string[];
  assertUp(signal: AbortSignal): Promise<void>;
  reset(signal: AbortSignal): Promise<void>;
}

/** Finds every mistake that shows with no request to the site. */
export async function describeSite(site: LoadedSite): Promise<RunningSite> {
  const { manifest, folder, placeOf } = site;
  const { id, url, ready, readOnly } = manifest;
  if (!url) throw new InputError(`${placeOf()}: ${id} cannot run on --backend url. Give its manifest a url section.`);
  const address = { baseUrl: baseUrlOf(site, 'url', process.env), headers: headersOf(url.headers, site) };
  const resets = url.reset.map((hook, index) => prepareHook(hook, site, address, placeOf('url', 'reset', index)));
  const state = url.state && prepareHook(url.state, site, address, placeOf('url', 'state'));
  const copy: RunningSite['copy'] = { ...address, site, allowedHosts: url.allowedHosts, state: state?.readState };
  if (url.storageState) {
    const place = placeOf('url', 'storageState');
    const file = hostPathOf(url.storageState, folder, process.env, place, folder);
    // Read for each episode, since a reset hook may write it anew.
    copy.savedState = () => readSavedState(file, address.baseUrl, place);
    if (!url.reset.some(({ run }) => run)) await copy.savedState();
  }
  return {
    copy,
    shared: readOnly && resets.length === 0,
    notes: notesOn(site),
    async assertUp(signal) {
      const problem = await probeSite(address, ready, signal);
      if (!problem) return assertNotMoved(site, address, signal);
      throw new InputError(
        `${id} is not ready at ${address.baseUrl}: ${problem}. Start it, set ${variableOf(manifest)} to its address, ` +
          `or correct "ready" or url.headers in ${placeOf()}.`,
      );
    },
    async reset(signal) {
      for (const hook of resets) await hook.perform(signal);
      if (resets.length > 0) await waitUntilReady(address, ready, signal, POLL_MS);
    },
  };
}

/** A site that stores its own address sends every visitor there, which the gateway would block. */
async function assertNotMoved({ manifest }: LoadedSite, address: SiteAddress, signal: AbortSignal): Promise<void> {
  const { path } = manifest.ready;
  const asked = new URL(address.baseUrl + path);
  const { headers } = await requestSite(address, { path }, signal);
  const moved = URL.parse(headers.location ?? '', asked.href);
  if (!moved || moved.origin === asked.origin || moved.pathname !== asked.pathname) return;
  // A sign-in service is told where to send the visitor back.
  if (moved.search !== asked.search) return;
  throw new InputError(
    `${manifest.id} sends visitors from ${asked.origin} to ${moved.origin}. ` +
      `Set ${variableOf(manifest)} to the address that the site gives itself.`,
  );
}

function headersOf(written: Record<string, string>, { placeOf }: LoadedSite): Record<string, string> {
  const entries = Object.entries(written).map(([name, template]) => {
    const place = placeOf('url', 'headers', name);
    const value = withVariables(template, process.env, place).trim();
    try {
      validateHeaderName(name);
      validateHeaderValue(name, value);
    } catch (error) {
      throw new InputError(`${place}: ${messageOf(error)}. Look for a line break or a space where none may be.`);
    }
    return [name.toLowerCase(), value];
  });
  return Object.fromEntries(entries);
}

function notesOn({ manifest: { id, url, readOnly, signIn } }: LoadedSite): string[] {
  const notes: string[] = [];
  if (!readOnly && !url?.reset.length)
    notes.push(`${id} has no url.reset hook, so its episodes share state: each finds what the earlier ones changed.`);
  if (url?.storageState && !signIn)
    notes.push(`${id} has no signIn.proof, so a session that the site has ended would not be noticed.`);
  return notes;
}
