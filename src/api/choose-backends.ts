import { keysOf, unique } from '../core/collections.ts';
import { InputError } from '../core/errors.ts';
import type { Task } from '../core/schema/task.ts';
import { backendsOf, type LoadedSite } from '../core/sites.ts';
import { BACKENDS, type Backend, type Domain } from '../core/vocabulary.ts';

/** The backend of each domain that a command needs. */
export type BackendChoice = { [D in Domain]?: Backend<D> };

export function domainsOf(backend: Backend): Domain[] {
  return keysOf(BACKENDS).filter((domain) => BACKENDS[domain].some((name) => name === backend));
}

/** A named backend serves the domains that have it. Each of the others gets its tasks' own, or its default. */
export function chooseBackends(tasks: readonly Task[], sites: readonly LoadedSite[], named?: Backend): BackendChoice {
  const domains = unique(tasks.map(({ domain }) => domain));
  const served = named ? domainsOf(named) : [];
  if (named && !domains.some((domain) => served.includes(domain))) {
    throw new InputError(
      `--backend ${named} is for ${served.join(' and ')} tasks, and these are ${domains.join(' and ')} tasks. ` +
        `Leave it out, or use ${domains.flatMap((domain) => BACKENDS[domain]).join(', ')}.`,
    );
  }
  // Beside desktop tasks, docker is asked for the desktop's sake: the bundled sites show the same without an engine.
  const desktopOnly =
    named === 'docker' && domains.includes('desktop') && sites.every(({ manifest }) => manifest.bundled);
  return Object.fromEntries(
    domains.map((domain) => {
      const wanted = served.includes(domain) && !(desktopOnly && domain === 'web') ? named : undefined;
      return [domain, domain === 'web' ? siteBackend(sites, wanted) : (wanted ?? ownBackend(domain, tasks))];
    }),
  );
}

/** The first that can serve every site. */
function siteBackend(sites: readonly LoadedSite[], named: Backend | undefined): Backend {
  const lacking = (backend: Backend): LoadedSite | undefined =>
    sites.find(({ manifest }) => !backendsOf(manifest).some((name) => name === backend));
  const backend = named ?? BACKENDS.web.find((name) => !lacking(name));
  const unserved = named && lacking(named);
  if (unserved) {
    const { id } = unserved.manifest;
    throw new InputError(
      `${unserved.placeOf()}: ${id} cannot run on --backend ${named}. Use ${backendsOf(unserved.manifest).join(' or ')}, ` +
        `or leave the tasks of ${id} out.`,
    );
  }
  if (backend) return backend;
  const each = sites.map(({ manifest }) => `${manifest.id} runs on ${backendsOf(manifest).join(' or ')}`);
  throw new InputError(`${each.join('; ')}; and a rate is of one backend. Run their tasks apart.`);
}

function ownBackend(domain: Domain, tasks: readonly Task[]): Backend {
  const wishes = tasks
    .filter((task) => task.domain === domain)
    .map((task) => ({ id: task.id, backend: wishOf(task) ?? BACKENDS[domain][0] }));
  const [first] = wishes;
  const other = wishes.find(({ backend }) => backend !== first?.backend);
  if (!first || !other) return first?.backend ?? BACKENDS[domain][0];
  throw new InputError(
    `${first.id} runs on ${first.backend} and ${other.id} on ${other.backend}, and a rate is of one backend. ` +
      'Run them apart, or name one with --backend.',
  );
}

function wishOf(task: Task): Backend | undefined {
  if (task.domain === 'mobile') return task.app === undefined ? undefined : 'emulator';
  return task.domain === 'desktop' ? task.backend : undefined;
}
