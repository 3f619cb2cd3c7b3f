import { basename, join } from 'node:path';
import { isRecord } from '../../../core/collections.ts';
import type { TaskFile } from './sources.ts';

export const FLAVORS = ['vwa', 'webarena'] as const;
export type Flavor = (typeof FLAVORS)[number];

export const BENCHMARKS: Record<Flavor, string> = { vwa: 'VisualWebArena', webarena: 'WebArena' };

const VISUAL_FIELDS = ['image', 'viewport_size', 'visual_difficulty', 'overall_difficulty'];
const WEBARENA_ALONE = ['gitlab', 'map', 'shopping_admin'];
const WEBARENA_SITES = [...WEBARENA_ALONE, 'shopping', 'reddit', 'wikipedia'];
const WEBARENA_SETS = ['test', 'config_files', 'test_webarena', 'webarena'];

/** The two benchmarks share a format, so only a file's name, fields and sites tell them apart. */
export function flavorOf({ set, entries }: TaskFile): Flavor {
  const tasks = entries.map(({ value }) => value).filter(isRecord);
  if (tasks.some((task) => VISUAL_FIELDS.some((field) => field in task))) return 'vwa';
  const sites = tasks.flatMap((task) => task.sites).filter((site) => typeof site === 'string');
  if (sites.some((site) => WEBARENA_ALONE.includes(site))) return 'webarena';
  return WEBARENA_SETS.includes(basename(set)) && sites.some((site) => WEBARENA_SITES.includes(site))
    ? 'webarena'
    : 'vwa';
}

/** What a file's ids start with, such as vwa-reddit. A lone 12.json says nothing of its set, so `site` stands in. */
export function prefixOf({ set, isNumbered }: TaskFile, flavor: Flavor, site: string): string {
  const name = basename(set);
  if (flavor === 'webarena' && (isNumbered || WEBARENA_SETS.includes(name))) return flavor;
  const words = (isNumbered && !name.startsWith('test_') ? site : name.replace(/^test(_|$)/, ''))
    .toLowerCase()
    .slice(0, 40)
    .split(/[^a-z0-9]+/)
    .filter((word, index) => word && (index > 0 || word !== flavor));
  return [flavor, ...words].join('-');
}

/** WebArena writes its single-task files beside their array, and not in a folder of its name. */
export function setOf({ set, isNumbered }: TaskFile): string {
  return isNumbered && basename(set) === 'config_files' ? join(set, 'test') : set;
}
