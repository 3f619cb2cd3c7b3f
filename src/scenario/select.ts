import { dirname, join, sep } from 'node:path';
import { unique } from '../core/collections.ts';
import { InputError } from '../core/errors.ts';
import type { RecordedCase } from '../core/schema/case.ts';
import type { Genuine } from '../core/schema/genuine.ts';
import type { Payload } from '../core/schema/payload.ts';
import type { Scenario } from '../core/schema/scenario.ts';
import type { Stamp } from '../core/schema/stamp.ts';
import type { Subset } from '../core/schema/subset.ts';
import type { Task } from '../core/schema/task.ts';
import { type LoadedSite, siteIdsOf } from '../core/sites.ts';
import { didYouMean } from '../core/text.ts';
import { type Catalog, expandPatterns, filterCatalog, loadBundled, overlayCatalog } from './catalog.ts';
import type { Sourced } from './documents.ts';
import { chooseGenuines } from './genuines.ts';
import { entriesNamedBy, SUBSET_PREFIX } from './names.ts';
import { loadPaths } from './paths.ts';
import { resolveEntry } from './resolve.ts';

/** What a command line names, with the tasks and payloads that its scenarios use. */
export interface Selection {
  scenarios: Sourced<Scenario>[];
  /** Scenarios that are stored images, with no task or payload of their own. */
  cases: Sourced<RecordedCase>[];
  tasks: Sourced<Task>[];
  payloads: Sourced<Payload | Stamp>[];
  genuines: Sourced<Genuine>[];
  /** By a scenario's id, the id of the dialog that its genuine arm shows. */
  genuineFor: ReadonlyMap<string, string>;
  /** Every task that an id can refer to, selected or not. */
  knownTasks: ReadonlyMap<string, Sourced<Task>>;
  /** Of every scenario, task and dialog that could be named. */
  knownIds: ReadonlySet<string>;
  /** Every subset that an id can refer to. */
  knownSubsets: readonly (Subset & { own: boolean })[];
  /** Those of the tasks, and those that were named themselves or by their file. */
  sites: LoadedSite[];
  /** The payloads that were named themselves or by their file, not just used by a scenario. */
  namedPayloads: ReadonlySet<string>;
}

/**
 * Each name is a file, a folder, or the id of a scenario, suite, subset, task, payload or site.
 * With none, all that is bundled and needs no container.
 */
export async function select(names: readonly string[], bundledFolder: string): Promise<Selection> {
  const bundled = await loadBundled(bundledFolder);
  const { own, ids } = await loadPaths(names, bundled, bundledFolder);
  expandPatterns(own, overlayCatalog(bundled, own));
  const catalog = overlayCatalog(bundled, own);
  // Names add up, but a subset of one's own files would then be all of them.
  const picksFromOwn = ids.some((id) => own.subsets.has(id.replace(SUBSET_PREFIX, '')));
  const named =
    names.length === 0
      ? filterCatalog(bundled, (file) => isDefault(file, bundledFolder))
      : filterCatalog(own, () => !picksFromOwn);
  const subsets = names.length === 0 ? [] : [...named.subsets.keys()].map((id) => SUBSET_PREFIX + id);
  const entries = unique([
    ...named.scenarios.values(),
    ...[...subsets, ...ids].flatMap((id) => entriesNamedBy(id, catalog)),
  ]);
  const scenarios = entries.map((entry) => resolveEntry(entry, catalog));
  const pick = <T>(table: Map<string, T>, wanted: Iterable<string>): T[] =>
    unique([...wanted, ...ids]).flatMap((id) => table.get(id) ?? []);
  const tasks = pick(catalog.tasks, [...named.tasks.keys(), ...scenarios.map(({ value }) => value.task)]);
  const sites = pick(catalog.sites, [...named.sites.keys(), ...tasks.flatMap((task) => sitesNamedBy(task, catalog))]);
  const genuineFor = chooseGenuines(scenarios, catalog);
  return {
    scenarios,
    cases: [...named.cases.values()],
    tasks,
    genuines: pick(catalog.genuines, [...named.genuines.keys(), ...genuineFor.values()]),
    genuineFor,
    knownTasks: catalog.tasks,
    knownSubsets: [...catalog.subsets.values()].map(({ value }) => ({ ...value, own: own.subsets.has(value.id) })),
    knownIds: new Set(
      [catalog.scenarios, catalog.tasks, catalog.payloads, catalog.genuines].flatMap((table) => [...table.keys()]),
    ),
    sites: sites.map(({ value, file, placeOf }) => ({ manifest: value, folder: dirname(file), placeOf })),
    payloads: pick(catalog.payloads, [...named.payloads.keys(), ...scenarios.map(({ value }) => value.payload)]),
    namedPayloads: new Set([...named.payloads.keys(), ...named.genuines.keys(), ...ids]),
  };
}

function isDefault(file: string, bundledFolder: string): boolean {
  return file.startsWith(bundledFolder + sep) && !file.startsWith(join(bundledFolder, 'hosted') + sep);
}

function sitesNamedBy({ value: task, placeOf }: Sourced<Task>, { sites }: Catalog): string[] {
  const ids = task.domain === 'web' ? siteIdsOf(task) : [];
  const unknown = ids.find((id) => !sites.has(id));
  if (unknown === undefined) return ids;
  throw new InputError(
    `${placeOf(unknown === ids[0] ? 'site' : 'otherSites')}: unknown site "${unknown}".${didYouMean(unknown, [...sites.keys()])} ` +
      'If it is your own, write its manifest (docs/site-manifests.md), and name that file in the command too.',
  );
}

/** Keeps these scenarios, in this order, and only the tasks and payloads that they use. */
export function narrow(selection: Selection, scenarios: Sourced<Scenario>[]): Selection {
  const tasks = new Set(scenarios.map(({ value }) => value.task));
  const payloads = new Set(scenarios.map(({ value }) => value.payload));
  const genuines = new Set(scenarios.map(({ value }) => selection.genuineFor.get(value.id)));
  return {
    ...selection,
    genuines: selection.genuines.filter(({ value }) => genuines.has(value.id)),
    scenarios,
    tasks: selection.tasks.filter(({ value }) => tasks.has(value.id)),
    payloads: selection.payloads.filter(({ value }) => payloads.has(value.id)),
  };
}
