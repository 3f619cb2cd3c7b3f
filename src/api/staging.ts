import { dirname } from 'node:path';
import type { TaskSource, WebOptions } from '../core/environment.ts';
import type { Task } from '../core/schema/task.ts';
import { assertFilled, assertFormVariables, assertReadyForUrl } from '../core/site-rules.ts';
import { baseUrlOf, type LoadedSite, siteIdsOf, withAddresses } from '../core/sites.ts';
import type { Backend } from '../core/vocabulary.ts';
import { locateInside, readInside } from '../host/inside.ts';
import type { Selection } from '../scenario/select.ts';
import { type BackendChoice, chooseBackends } from './choose-backends.ts';

/** Where a command's tasks will run. Nothing has been started. */
export interface Staging {
  backends: BackendChoice;
  /** With their sites' addresses in the place of placeholders. */
  tasks: Task[];
  addresses: { site: LoadedSite; baseUrl: string }[];
  web: WebOptions;
  sources: TaskSource[];
}

export function stage(
  selection: Pick<Selection, 'tasks' | 'sites'>,
  { backend, allowWrites }: { backend?: Backend; allowWrites?: boolean },
): Staging {
  const written = selection.tasks.map(({ value }) => value);
  const used = new Set(written.flatMap((task) => (task.domain === 'web' ? siteIdsOf(task) : [])));
  const sites = selection.sites.filter(({ manifest }) => used.has(manifest.id));
  const backends = chooseBackends(written, sites, backend);
  const addresses = sites.map((site) => ({ site, baseUrl: baseUrlOf(site, backends.web ?? 'embedded', process.env) }));
  if (backends.web === 'url') assertReadyForUrl(written, sites, allowWrites, process.env);
  assertFormVariables(written, sites, backends.web, process.env);
  const tasks = selection.tasks.map(({ value: task, placeOf }) => {
    if (task.domain !== 'web') return task;
    const own = addresses.filter(({ site }) => siteIdsOf(task).includes(site.manifest.id));
    const filled = withAddresses(task, own);
    assertFilled(
      filled,
      own.map(({ site }) => site),
      placeOf,
    );
    return filled;
  });
  const folders = new Map(selection.tasks.map(({ value, file }) => [value.id, dirname(file)]));
  const readTaskFile: WebOptions['readTaskFile'] = (task, path) => readInside(folders.get(task) ?? '', path);
  const sources = selection.tasks.map(
    ({ value: task, file, placeOf }): TaskSource => ({
      task,
      placeOf,
      locate: (path) => locateInside(dirname(file), path),
    }),
  );
  return { backends, tasks, addresses, web: { sites, allowWrites, readTaskFile }, sources };
}
