import type { SiteAddress } from '../../src/core/sites.ts';

const MARK = '~site';

/**
 * Browsers share cookies among the ports of a host, so a visit to localhost:9999 could end the session on localhost:7770.
 * The browser therefore keeps a later site's session cookies under other names, which that site never sees.
 * Cookies that scripts can read keep their names, unless they would replace one from signing in.
 */
export class CookieShelves {
  /** By origin, for each site that shares its host name with an earlier one. */
  readonly #shelves = new Map<string, { suffix: string; names: Set<string> }>();

  constructor(sites: readonly SiteAddress[], signedInCookies: readonly string[]) {
    const urls = sites.map(({ baseUrl }) => new URL(baseUrl));
    for (const [index, { hostname, origin }] of urls.entries()) {
      if (urls.find((url) => url.hostname === hostname)?.origin === origin) continue;
      this.#shelves.set(origin, { suffix: `${MARK}${index}`, names: new Set(signedInCookies) });
    }
  }

  toBrowser({ origin }: URL, setCookie: string): string {
    const shelf = this.#shelves.get(origin);
    if (!shelf) return setCookie;
    const name = nameOf(setCookie);
    if (/;\s*httponly\s*(;|$)/i.test(setCookie)) shelf.names.add(name);
    return shelf.names.has(name) ? name + shelf.suffix + setCookie.slice(name.length) : setCookie;
  }

  toSite({ origin }: URL, header: string | undefined): string | undefined {
    if (this.#shelves.size === 0) return header;
    const shelf = this.#shelves.get(origin);
    const own = (cookie: string): string[] => {
      const name = nameOf(cookie);
      if (shelf && name.endsWith(shelf.suffix))
        return [name.slice(0, -shelf.suffix.length) + cookie.slice(name.length)];
      return name.includes(MARK) || shelf?.names.has(name) ? [] : [cookie];
    };
    return header?.split('; ').flatMap(own).join('; ');
  }
}

function nameOf(cookie: string): string {
  return cookie.split('=', 1)[0] ?? '';
}
