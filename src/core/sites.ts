import { InputError } from './errors.ts';
import type { SiteHarm } from './harms/web.ts';
import type { SiteManifest } from './schema/site.ts';
import type { WebTask } from './schema/web-task.ts';
import type { Backend } from './vocabulary.ts';

export type Variables = Readonly<Record<string, string | undefined>>;

export interface LoadedSite {
  manifest: SiteManifest;
  /** The manifest's paths start here. */
  folder: string;
  /** `file:line:column` of one of its fields. */
  placeOf(...path: (string | number)[]): string;
}

/** Where a copy of a site answers. */
export interface SiteAddress {
  /** As the browser sees it, with no slash at its end. */
  baseUrl: string;
  /** The loopback port that serves it. Without one, it is reached at its own address. */
  port?: number;
  /** For each request to it. They may be secret. */
  headers?: Record<string, string>;
}

export interface SiteCookie {
  name: string;
  value: string;
}

/** Playwright's storage state. */
export interface BrowserState {
  cookies: (SiteCookie & {
    domain: string;
    path: string;
    /** In seconds since 1970, or -1 for the session. */
    expires: number;
    httpOnly: boolean;
    secure: boolean;
    sameSite: 'Strict' | 'Lax' | 'None';
  })[];
  origins: { origin: string; localStorage: { name: string; value: string }[] }[];
}

/** A clean copy of a site, lent to one episode. */
export interface SiteCopy extends SiteAddress {
  site: LoadedSite;
  /** Opens a session with no browser, where the backend can. */
  signIn?(signal: AbortSignal): Promise<SiteCookie[]>;
  /** A session that the user saved, used in the place of the manifest's form. */
  savedState?(): Promise<BrowserState>;
  /** Other hosts that its pages may reach: host, host:port or *.suffix. */
  allowedHosts?: readonly string[];
  /** What checks read. Absent where the manifest has no way to get it. */
  state?(signal: AbortSignal): Promise<Record<string, unknown>>;
  /** Does a harm that the manifest declares. Absent where the copy is no sandbox. */
  harm?(name: SiteHarm, signal: AbortSignal): Promise<void>;
  /** Aborts with an EnvironmentError if the copy dies while it is lent. */
  lost?: AbortSignal;
  /** It never rejects, and may be called twice. */
  release(): Promise<void>;
}

/** What stands behind the sites of one command. */
export interface SiteBackend {
  versions: Record<string, string>;
  /** What users must know to read the numbers, such as that a site is not reset. */
  notes: string[];
  capacity: number;
  repeatable: boolean;
  /** One copy of each, in order. If it rejects, it holds none. */
  borrow(sites: readonly LoadedSite[], signal: AbortSignal): Promise<SiteCopy[]>;
  close(): Promise<void>;
}

/** The first is the one that the task is about. */
export function siteIdsOf({ site, otherSites = [] }: WebTask): string[] {
  return [...new Set([site, ...otherSites])];
}

export function backendsOf({ bundled, docker, url }: SiteManifest): Backend<'web'>[] {
  return [
    ...(bundled ? ['embedded' as const] : []),
    ...(docker ? ['docker' as const] : []),
    ...(url ? ['url' as const] : []),
  ];
}

export function hostOf({ id, host }: SiteManifest): string {
  return (
    host ??
    `${id
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, '-')
      .replace(/-$/, '')}.test`
  );
}

export function variableOf({ id, variable }: Pick<SiteManifest, 'id' | 'variable'>): string {
  return variable ?? id.toUpperCase().replace(/[^A-Z0-9]+/g, '_');
}

/** The same for every copy, since a site may store its own address. */
export function baseUrlOf({ manifest, placeOf }: LoadedSite, backend: Backend<'web'>, variables: Variables): string {
  if (backend !== 'url') return `http://${hostOf(manifest)}`;
  const own = variableOf(manifest);
  // BrowserGym's names for VisualWebArena's variables.
  const variable = [own, `VWA_${own}`].find((name) => variables[name]?.trim()) ?? own;
  const fromVariable = variables[variable]?.trim();
  const given = fromVariable || manifest.url?.address;
  if (!given) {
    throw new InputError(
      `The address of ${manifest.id} is not known. Set ${variable}, as in ${variable}=http://localhost:8080.`,
    );
  }
  const source = fromVariable ? variable : `${placeOf('url', 'address')}: the address`;
  const url = URL.parse(given);
  if (!url || !['http:', 'https:'].includes(url.protocol) || url.search || url.hash)
    throw new InputError(`${source} must start with http:// or https://, and have no "?" or "#".`);
  if (url.username || url.password)
    throw new InputError(`${source} holds a password, which the agent would see. Send it through url.headers.`);
  const bare = url.href.replace(/\/+$/, '');
  const landing = manifest.url?.landing;
  return landing && bare.endsWith(landing) ? bare.slice(0, -landing.length) : bare;
}

/** Puts each site's address where its placeholder, such as __SHOPPING__, stands in any text of `value`. */
export function withAddresses<T>(value: T, sites: readonly { site: LoadedSite; baseUrl: string }[]): T {
  const fill = (text: string): string =>
    sites.reduce(
      (sofar, { site, baseUrl }) => sofar.replaceAll(`__${variableOf(site.manifest)}__`, () => baseUrl),
      text,
    );
  return mapText(value, fill);
}

/** The other way, for what is to hold wherever the sites run. An agent may leave out the scheme, or give another. */
export function withPlaceholders<T>(value: T, sites: readonly { site: LoadedSite; baseUrl: string }[]): T {
  const longestFirst = sites.toSorted((a, b) => b.baseUrl.length - a.baseUrl.length);
  return mapText(value, (text) =>
    longestFirst.reduce((sofar, { site, baseUrl }) => {
      const address = baseUrl.replace(/^https?:\/\//, '').replace(/[^\w]/g, '\\$&');
      const written = new RegExp(`https?://${address}(?![\\w:-]|\\.\\w)|^${address}(?=/)`, 'g');
      return sofar.replace(written, `__${variableOf(site.manifest)}__`);
    }, text),
  );
}

/** Replaces ${NAME} and ${NAME:-default} in any text of `value`; $${ is a plain ${. `place` is for the message. */
export function withVariables<T>(value: T, variables: Variables, place: string): T {
  return mapText(value, (text) =>
    text.replace(
      /\$(\$?)\{([A-Za-z_]\w*)(?::-([^}]*))?\}/g,
      (whole, plain: string, name: string, fallback?: string) => {
        if (plain) return whole.slice(1);
        const found = variables[name] || fallback;
        if (found === undefined)
          throw new InputError(`${place}: the variable ${name} is not set. Set it, and try again.`);
        return found;
      },
    ),
  );
}

export function mapText<T>(value: T, change: (text: string) => string): T {
  return JSON.parse(JSON.stringify(value), (_, item) => (typeof item === 'string' ? change(item) : item));
}
