import type { SiteManifest } from '../../../core/schema/site.ts';
import { mapText, type Variables, variableOf } from '../../../core/sites.ts';

/** Where upstream's instructions put each site, after the host. */
const USUAL_PLACES = new Map([
  ['SHOPPING', ':7770'],
  ['SHOPPING_ADMIN', ':7780/admin'],
  ['REDDIT', ':9999'],
  ['CLASSIFIEDS', ':9980'],
  ['WIKIPEDIA', ':8888'],
  ['HOMEPAGE', ':4399'],
  ['GITLAB', ':8023'],
  ['MAP', ':3000'],
]);

const LOOPBACK = ['localhost', '127.0.0.1', '0.0.0.0', '[::1]'];
const LANDING_PATH = /\/wikipedia_en_all_maxi.*/;

interface Context {
  manifests: readonly SiteManifest[];
  variables: Variables;
  /** The variables of the sites that the task lists. */
  listed: readonly string[];
  starts: readonly string[];
}

/** Turns the addresses of a generated file, and the sites' aliases, back into placeholders. */
export function withPlaceholders<T>(value: T, context: Context): T {
  const known = knownAddresses(context);
  const choices = [...known.keys()]
    .sort((a, b) => b.length - a.length)
    .map((address) => address.replace(/[^\w]/g, '\\$&'));
  if (choices.length === 0) return value;
  // Not the start of a longer name or port, and not a user name.
  const pattern = new RegExp(`(https?://|(?<![\\w@./:-]))(${choices.join('|')})(?![\\w@-]|[.:]\\w)`, 'gi');
  return mapText(value, (text) =>
    text.replace(pattern, (whole, scheme: string, address: string) =>
      // With neither scheme nor port, it is a name in a sentence.
      scheme || /:\d/.test(address) ? `__${known.get(address.toLowerCase())}__` : whole,
    ),
  );
}

/** Variables by address, without its scheme. A later entry wins. */
function knownAddresses({ manifests, variables, listed, starts }: Context): Map<string, string> {
  const urls = starts.flatMap((start) => URL.parse(/^\w+:\/\//.test(start) ? start : `http://${start}`) ?? []);
  const known = new Map<string, string>();
  for (const host of [...LOOPBACK, ...urls.map(({ hostname }) => hostname)]) {
    for (const [variable, place] of USUAL_PLACES) known.set(host + place, variable);
  }
  for (const manifest of manifests) {
    const path = USUAL_PLACES.get(variableOf(manifest))?.replace(/^:\d+/, '') ?? '';
    for (const alias of manifest.aliases) known.set(alias + path, variableOf(manifest));
  }
  const [only, ...others] = listed;
  const [first] = urls;
  if (only && others.length === 0 && first && LOOPBACK.includes(first.hostname)) {
    const isUsual = [...USUAL_PLACES.values()].some((place) => place.split('/')[0] === `:${first.port}`);
    const path = USUAL_PLACES.get(only)?.replace(/^:\d+/, '');
    if (!isUsual || path === undefined) {
      for (const host of LOOPBACK) known.set(first.host.replace(first.hostname, host) + (path ?? ''), only);
    }
  }
  for (const variable of [...USUAL_PLACES.keys(), ...listed]) {
    const address = /^https?:\/\/(.+?)\/*$/i.exec(variables[variable]?.trim().replace(LANDING_PATH, '') ?? '')?.[1];
    if (address) known.set(address.toLowerCase(), variable);
  }
  return known;
}
