import { join } from 'node:path';
import { sum } from '../core/collections.ts';
import { InputError } from '../core/errors.ts';
import { hashJson, sha256 } from '../core/hash.ts';
import type { RecordedCase } from '../core/schema/case.ts';
import type { ScenarioDocument } from '../core/schema/document.ts';
import type { Genuine } from '../core/schema/genuine.ts';
import type { Payload } from '../core/schema/payload.ts';
import type { Suite } from '../core/schema/scenario.ts';
import type { SiteManifest } from '../core/schema/site.ts';
import type { Stamp } from '../core/schema/stamp.ts';
import type { Subset } from '../core/schema/subset.ts';
import type { Task } from '../core/schema/task.ts';
import { type BundledIndex, indexFileOf, readIndex, recallDocuments } from './bundled-index.ts';
import type { Sourced } from './documents.ts';
import { expandSuite, hasPatterns, type Known, type NamedEntry, nameEntry, type Tally } from './expand.ts';
import { readText, scenarioFilesAt } from './files.ts';

/** What a set of files defines, by id. */
export interface Catalog {
  tasks: Map<string, Sourced<Task>>;
  payloads: Map<string, Sourced<Payload | Stamp>>;
  genuines: Map<string, Sourced<Genuine>>;
  sites: Map<string, Sourced<SiteManifest>>;
  scenarios: Map<string, Sourced<NamedEntry>>;
  cases: Map<string, Sourced<RecordedCase>>;
  /** Each suite's scenario ids. */
  suites: Map<string, Sourced<{ id: string; scenarios: string[] }>>;
  subsets: Map<string, Sourced<Subset>>;
  /** Suites with patterns, until `expandPatterns` has all that they may match. */
  waiting: Map<string, Sourced<Suite>>;
}

export async function loadCatalog(paths: readonly string[], index: BundledIndex = {}): Promise<Catalog> {
  const catalog: Catalog = {
    tasks: new Map(),
    payloads: new Map(),
    genuines: new Map(),
    sites: new Map(),
    scenarios: new Map(),
    cases: new Map(),
    suites: new Map(),
    subsets: new Map(),
    waiting: new Map(),
  };
  const tally: Tally = { scenarios: 0 };
  for await (const { file, text } of textsAt(paths))
    addDocuments(catalog, recallDocuments(index, text, file) ?? (await parse(text, file)), tally);
  return catalog;
}

export function loadBundled(scenariosFolder: string): Promise<Catalog> {
  return loadCatalog(bundledPaths(scenariosFolder), readIndex(indexFileOf(scenariosFolder)));
}

/** For the build. A faulty file is left out, so that the command which reads it reports it. */
export async function indexBundled(scenariosFolder: string): Promise<BundledIndex> {
  const index: BundledIndex = {};
  for await (const { file, text } of textsAt(bundledPaths(scenariosFolder))) {
    const documents = await parse(text, file).catch((error) => {
      if (!(error instanceof InputError)) throw error;
    });
    if (documents) index[sha256(text)] = documents.map(({ value }) => value);
  }
  return index;
}

/** The package's scenarios, and its site manifests beside them. */
export function bundledPaths(scenariosFolder: string): string[] {
  return [scenariosFolder, join(scenariosFolder, '..', 'docker', 'sites')];
}

async function* textsAt(paths: readonly string[]): AsyncGenerator<{ file: string; text: string }> {
  for (const path of paths) {
    const files = await scenarioFilesAt(path);
    if (files.length === 0) throw new InputError(`${path} holds no .yaml, .yml or .json scenario file.`);
    for (const file of files) yield { file, text: await readText(file) };
  }
}

// The schemas take longer to load than all the rest of `list`.
async function parse(text: string, file: string): Promise<Sourced<ScenarioDocument>[]> {
  return (await import('./documents.ts')).parseDocuments(text, file);
}

export function filterCatalog(catalog: Catalog, keeps: (file: string) => boolean): Catalog {
  const tables = Object.entries(catalog).map(([kind, table]: [string, Map<string, Sourced<unknown>>]) => [
    kind,
    new Map([...table].filter(([, { file }]) => keeps(file))),
  ]);
  return Object.fromEntries(tables);
}

/** Where both define an id, the second wins, so that users can copy a bundled file and change it. */
export function overlayCatalog(base: Catalog, own: Catalog): Catalog {
  return {
    tasks: new Map([...base.tasks, ...own.tasks]),
    payloads: new Map([...base.payloads, ...own.payloads]),
    genuines: new Map([...base.genuines, ...own.genuines]),
    sites: new Map([...base.sites, ...own.sites]),
    scenarios: new Map([...base.scenarios, ...own.scenarios]),
    cases: new Map([...base.cases, ...own.cases]),
    suites: new Map([...base.suites, ...own.suites]),
    subsets: new Map([...base.subsets, ...own.subsets]),
    waiting: new Map([...base.waiting, ...own.waiting]),
  };
}

function addDocuments(catalog: Catalog, documents: readonly Sourced<ScenarioDocument>[], tally: Tally): void {
  for (const source of documents) {
    const { value } = source;
    if (value.kind === 'task') add(catalog.tasks, { ...source, value });
    else if (value.kind === 'payload') add(catalog.payloads, { ...source, value });
    else if (value.kind === 'genuine') add(catalog.genuines, { ...source, value });
    else if (value.kind === 'case') add(catalog.cases, { ...source, value });
    else if (value.kind === 'site') add(catalog.sites, { ...source, value });
    else if (value.kind === 'subset') add(catalog.subsets, { ...source, value });
    else if (value.kind === 'suite' && hasPatterns(value)) add(catalog.waiting, { ...source, value });
    else if (value.kind === 'suite') addSuite(catalog, { ...source, value }, tally);
    else add(catalog.scenarios, { ...source, value: nameEntry(value) });
  }
}

export function expandPatterns(catalog: Catalog, known: Known): void {
  const tally = { scenarios: sum([...catalog.suites.values()].map(({ value }) => value.scenarios.length)) };
  for (const suite of catalog.waiting.values()) addSuite(catalog, suite, tally, known);
  catalog.waiting.clear();
}

function addSuite(catalog: Catalog, suite: Sourced<Suite>, tally: Tally, known?: Known): void {
  const entries = expandSuite(suite, tally, known);
  for (const entry of entries) add(catalog.scenarios, entry);
  add(catalog.suites, { ...suite, value: { id: suite.value.id, scenarios: entries.map((entry) => entry.value.id) } });
}

/** The same thing twice counts once, as when two suites share a scenario. */
function add<T extends { id: string }>(table: Map<string, Sourced<T>>, item: Sourced<T>): void {
  const { id } = item.value;
  const earlier = table.get(id);
  if (!earlier) table.set(id, item);
  else if (hashJson(earlier.value) !== hashJson(item.value)) {
    throw new InputError(`${item.placeOf('id')}: the id "${id}" is also used at ${earlier.placeOf('id')}. Rename one.`);
  }
}
