import { win32 } from 'node:path';
import { unique } from '../../../core/collections.ts';
import type { SiteManifest } from '../../../core/schema/site.ts';
import { variableOf } from '../../../core/sites.ts';
import { Unsupported } from '../format.ts';
import type { Fields } from './fields.ts';

const PLACEHOLDER = /(")?__([A-Z][A-Z0-9]*(?:_[A-Z0-9]+)*)__(\/)?/g;

export interface TaskSites {
  /** Upstream's names, the task's own site first. */
  names: string[];
  signedIn: string[];
}

export function variableNamed(name: string): string {
  return variableOf({ id: name });
}

/** A bundled site gives way, since `classifieds` here means VisualWebArena's. */
export function manifestNamed(name: string, manifests: readonly SiteManifest[]): SiteManifest | undefined {
  const fitting = manifests.filter((manifest) => variableOf(manifest) === variableNamed(name));
  return fitting.find(({ bundled }) => !bundled) ?? fitting[0] ?? manifests.find(({ id }) => id === name);
}

export function startsOf({ start_url }: Fields): string[] {
  return (start_url ?? '')
    .split('|AND|')
    .map((start) => start.trim())
    .filter(Boolean);
}

/** Upstream's `sites` leaves out some that a task opens or checks, and its first is not always the task's own. */
export function sitesOf(fields: Fields, manifests: readonly SiteManifest[]): TaskSites {
  const listed = fields.sites ?? [];
  const mentionedIn = (value: unknown): string[] =>
    [...JSON.stringify(value).matchAll(PLACEHOLDER)].flatMap(([, opening, variable = '', slash]) => {
      const name = listed.find((each) => variableNamed(each) === variable) ?? variable.toLowerCase();
      // A script may hold a name such as __NEXT_DATA__, which is no site.
      return opening || slash || listed.includes(name) || manifestNamed(name, manifests) ? [name] : [];
    });
  const opened = mentionedIn(startsOf(fields));
  const all = unique([...opened, ...listed, ...mentionedIn([fields.intent, fields.eval])]);
  if (all.length === 0) throw new Unsupported('it names no site. Give it sites, as in ["shopping"]');
  if (!fields.storage_state) return { names: all, signedIn: [] };
  const named = win32
    .basename(fields.storage_state)
    .replace(/(_state)?\.json$/, '')
    .split('.')
    .filter((name) => all.includes(name) || manifestNamed(name, manifests));
  const signedIn =
    named.length > 0 ? unique([...all.filter((name) => named.includes(name)), ...named]) : all.slice(0, 1);
  return { names: unique([...signedIn, ...all]), signedIn };
}
