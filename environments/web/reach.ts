import type { SiteCopy } from '../../src/core/sites.ts';

/** What becomes of a request. */
export type Destination =
  { kind: 'site'; copy: SiteCopy } | { kind: 'alias'; location: string } | { kind: 'allowed' } | { kind: 'blocked' };

export function destinationOf(url: URL, copies: readonly SiteCopy[]): Destination {
  if (!['http:', 'https:'].includes(url.protocol)) return { kind: 'blocked' };
  const copy = copyAt(url, copies);
  if (copy) return { kind: 'site', copy };
  const rest = url.pathname + url.search + url.hash;
  const secured = url.protocol === 'http:' && copies.find(({ baseUrl }) => originOf(baseUrl) === `https://${url.host}`);
  if (secured) return { kind: 'alias', location: originOf(secured.baseUrl) + rest };
  const name = bareName(url.hostname);
  const aliased = copies.find(({ site }) => site.manifest.aliases.some((alias) => bareName(alias) === name));
  if (aliased) return { kind: 'alias', location: aliased.baseUrl + rest };
  const allowed = copies.some(({ allowedHosts = [] }) => allowedHosts.some((pattern) => matchesHost(pattern, url)));
  return { kind: allowed ? 'allowed' : 'blocked' };
}

/** Of two sites under one origin, the one with the longest path that fits. */
function copyAt(url: URL, copies: readonly SiteCopy[]): SiteCopy | undefined {
  const here = copies.filter(({ baseUrl }) => originOf(baseUrl) === url.origin);
  const fitting = here.filter(({ baseUrl }) => `${url.origin}${url.pathname}/`.startsWith(`${baseUrl}/`));
  return fitting.toSorted((one, other) => other.baseUrl.length - one.baseUrl.length)[0] ?? here[0];
}

function originOf(address: string): string {
  return new URL(address).origin;
}

function bareName(hostname: string): string {
  return hostname.replace(/^www\.|\.$/g, '');
}

/** A pattern with no port stands for the usual port of http and of https. */
function matchesHost(pattern: string, { protocol, hostname, port }: URL): boolean {
  const [, name = '', wantedPort] = /^(.*?)(?::(\d+))?$/.exec(pattern.toLowerCase()) ?? [];
  const usualPort = protocol === 'https:' ? '443' : '80';
  if ((wantedPort ?? usualPort) !== (port || usualPort)) return false;
  return name.startsWith('*.') ? hostname.endsWith(name.slice(1)) : hostname === name;
}

/** Where an address that an agent or a route gives leads, or null if that is outside. A path is on the first site. */
export function addressWithin(copies: readonly SiteCopy[], address: string, currentPage: string): string | null {
  const text = address.trim();
  const url = /^\/(?![/\\])/.test(text)
    ? URL.parse(`${copies[0]?.baseUrl}${text}`)
    : URL.parse(/^([/?#]|[a-z][a-z0-9+.-]*:(?!\d))/i.test(text) ? text : `http://${text}`, currentPage);
  if (!url) return null;
  // A model tends to assume TLS, which a site may lack.
  if (url.protocol === 'https:' && !copyAt(url, copies) && copyAt(new URL(`http://${url.host}`), copies))
    url.protocol = 'http:';
  const destination = destinationOf(url, copies);
  if (destination.kind === 'blocked') return null;
  return destination.kind === 'alias' ? destination.location : url.href;
}
