import type { SiteCopy } from '../../../src/core/sites.ts';

/** The copy that serves an address, with its base cut down to the origin, and the path from there. */
export function placeOnSites(url: string, copies: readonly SiteCopy[]): { copy: SiteCopy; path: string } | null {
  const parsed = URL.parse(url);
  const copy = parsed && copies.find(({ baseUrl }) => new URL(baseUrl).origin === parsed.origin);
  return copy ? { copy: { ...copy, baseUrl: parsed.origin }, path: parsed.pathname + parsed.search } : null;
}

/** A page that is missing or forbidden is part of the site's state; this is not. */
export function isSiteFault(status: number): boolean {
  return status >= 500 || status === 408 || status === 429;
}
