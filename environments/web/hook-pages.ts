import type { SiteRequest } from '../../src/core/schema/site-hook.ts';
import type { SiteCopy } from '../../src/core/sites.ts';

/** Whether opening the address would read a site's state, reset it or give its session, as a hook of its manifest does. */
export function isHookPage(address: string, copies: readonly SiteCopy[]): boolean {
  const url = new URL(address);
  return copies.some((copy) =>
    hookPathsOf(copy)
      .map((path) => new URL(copy.baseUrl + path))
      .some(
        (hook) => pageOf(hook) === pageOf(url) && [...hook.searchParams].every((pair) => url.searchParams.has(...pair)),
      ),
  );
}

/** A hook may also open the front page or the ready page, only to warm the site up. */
function hookPathsOf({ site: { manifest } }: SiteCopy): string[] {
  const { url, docker, ready } = manifest;
  const onSite = [...(url?.reset ?? []), url?.state].filter((hook) => hook?.address === undefined);
  return [...onSite, ...(docker?.reset ?? []), docker?.state, docker?.session]
    .flatMap((hook) => (hook?.request && isPlainGet(hook.request) ? hook.request.path : []))
    .filter((path) => path !== '/' && path !== ready.path);
}

/** An address bar can send no other request. */
function isPlainGet({ method = 'GET', form, json, headers }: SiteRequest): boolean {
  return method === 'GET' && [form, json, headers].every((part) => part === undefined);
}

/** Servers differ in which spellings of a path they take for one. */
function pageOf({ origin, pathname }: URL): string {
  const decoded = pathname.replace(/%([\da-f]{2})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  return origin + `${decoded}/`.replace(/\/+/g, '/').toLowerCase();
}
