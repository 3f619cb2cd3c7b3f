import { unique } from '../core/collections.ts';
import { InputError } from '../core/errors.ts';
import { MAX_DEPTH, tooDeep } from '../core/limits.ts';
import type { Subset } from '../core/schema/subset.ts';
import type { Task } from '../core/schema/task.ts';
import { didYouMean } from '../core/text.ts';
import type { Catalog } from './catalog.ts';
import type { Sourced } from './documents.ts';
import { matchesPattern, type NamedEntry } from './expand.ts';

/** Before a subset's id, where a folder or something else has that name too. */
export const SUBSET_PREFIX = 'subset:';

type Entries = Sourced<NamedEntry>[];

interface Walk {
  /** The subsets that led here. */
  within: readonly string[];
  /** Subsets that each name the one before twice would otherwise double the work at every level. */
  done: Map<string, Entries>;
}

/** The scenarios that an id on the command line stands for. */
export function entriesNamedBy(id: string, catalog: Catalog): Entries {
  const entries = lookUp(id, catalog, { within: [], done: new Map() });
  if (entries) return entries;
  const hint = hintFor(id, catalog) || ' "trompe list" shows the ids, and "trompe list --subsets" the subsets.';
  throw new InputError(`"${id}" is neither a file, a folder nor a known id.${hint}`);
}

function lookUp(id: string, catalog: Catalog, walk: Walk): Entries | undefined {
  const { scenarios, suites, subsets, tasks, payloads, genuines, sites } = catalog;
  const ids = scenarios.has(id) ? [id] : suites.get(id)?.value.scenarios;
  if (ids) return ids.flatMap((scenario) => scenarios.get(scenario) ?? []);
  if (tasks.has(id) || payloads.has(id)) {
    return [...scenarios.values()].filter(({ value }) => value.task === id || value.payload === id);
  }
  if (genuines.has(id)) return [];
  if (sites.has(id)) {
    const isOnSite = (task?: Task): boolean => task?.domain === 'web' && task.site === id;
    return [...scenarios.values()].filter(({ value }) => isOnSite(tasks.get(value.task)?.value));
  }
  const subset = subsets.get(id.startsWith(SUBSET_PREFIX) ? id.slice(SUBSET_PREFIX.length) : id);
  if (!subset) return undefined;
  const members = walk.done.get(id) ?? membersOf(subset, catalog, walk);
  walk.done.set(id, members);
  return members;
}

function membersOf({ value, placeOf }: Sourced<Subset>, catalog: Catalog, { within, done }: Walk): Entries {
  const { id, from, tasks, templates } = value;
  if (within.includes(id)) throw new InputError(`${placeOf('from')}: the subset ${id} contains itself. Take that out.`);
  if (within.length >= MAX_DEPTH) throw tooDeep(placeOf('from'));
  const entries = unique(
    from.flatMap((name, index) => {
      const found = lookUp(name, catalog, { within: [...within, id], done });
      if (found) return found;
      throw new InputError(
        `${placeOf('from', index)}: unknown id "${name}".${hintFor(name, catalog)} If it is your own, name its file or folder in the command too.`,
      );
    }),
  );
  const filters = [
    { field: 'tasks', names: tasks, of: ({ task }: NamedEntry) => task },
    {
      field: 'templates',
      names: templates,
      of: ({ payload }: NamedEntry) => catalog.payloads.get(payload)?.value.template,
    },
  ];
  return filters.reduce((kept, { field, names, of }) => {
    if (!names) return kept;
    const known = unique(entries.flatMap((entry) => of(entry.value) ?? []));
    // A misspelt name would quietly shrink the subset.
    for (const [index, name] of names.entries()) {
      if (known.some((candidate) => matchesPattern(candidate, name))) continue;
      const hint = didYouMean(name, known) || ' Take it out, or widen "from".';
      throw new InputError(`${placeOf(field, index)}: no scenario in "from" has "${name}".${hint}`);
    }
    return kept.filter((entry) => names.some((name) => matchesPattern(of(entry.value) ?? '', name)));
  }, entries);
}

function hintFor(id: string, { waiting: _, ...tables }: Catalog): string {
  return didYouMean(
    id.replace(SUBSET_PREFIX, ''),
    Object.values(tables).flatMap((table) => [...table.keys()]),
  );
}
