import { InputError } from './errors.ts';
import type { SiteManifest } from './schema/site.ts';
import type { Task } from './schema/task.ts';
import type { WebTask } from './schema/web-task.ts';
import { type LoadedSite, type Variables, variableOf, withVariables } from './sites.ts';
import type { Backend } from './vocabulary.ts';

/** A manifest may come from anyone, so it can waive the opt-in only for what stays within the site. */
export function assertMayWrite(sites: readonly LoadedSite[], allowWrites: boolean | undefined): void {
  if (allowWrites) return;
  for (const { manifest, placeOf } of sites) {
    const { id, url } = manifest;
    const hooks = [...(url?.reset ?? []), ...(url?.state ? [url.state] : [])];
    const reasons = [
      ...(url?.disposable ? [] : ['is no sandbox: agents, and even a replayed route, write to it']),
      ...(hooks.some(({ run }) => run) ? ['has a hook that runs a program on this machine'] : []),
      ...(hooks.some(({ address }) => address) ? ['has a hook that calls another address'] : []),
    ];
    if (reasons.length > 0)
      throw new InputError(
        `${placeOf('url')}: ${id} ${reasons.join(', and it ')}. To accept that, add --allow-writes.`,
      );
  }
}

export function noStateError(task: WebTask, { manifest, placeOf }: LoadedSite): InputError {
  return new InputError(
    `${placeOf()}: the check of ${task.id} reads the state of ${manifest.id}, which has no state hook on this backend. ` +
      'Add url.state or docker.state, or give the task an evaluator or successUnknown in the place of check.',
  );
}

/** What the url backend would refuse, as far as that is known with no request and no file. */
export function assertReadyForUrl(
  tasks: readonly Task[],
  sites: readonly LoadedSite[],
  allowWrites: boolean | undefined,
  variables: Variables,
): void {
  assertMayWrite(sites, allowWrites);
  for (const site of sites) {
    const { id, url } = site.manifest;
    const own = tasks.flatMap((task) => (task.domain === 'web' && task.site === id ? [task] : []));
    const checked = own.find(({ check }) => check);
    if (checked && !url?.state) throw noStateError(checked, site);
    for (const field of ['headers', 'reset', 'state', 'storageState'] as const)
      withVariables(url?.[field] ?? null, variables, site.placeOf('url', field));
  }
}

/** Finds a missing password before the sites are started, and not once in each episode. */
export function assertFormVariables(
  tasks: readonly Task[],
  sites: readonly LoadedSite[],
  backend: Backend<'web'> | undefined,
  variables: Variables,
): void {
  for (const { manifest, placeOf } of sites) {
    if (manifest.bundled || hasSession(manifest, backend) || !tasks.some((task) => signsIn(task, manifest.id)))
      continue;
    withVariables(manifest.signIn?.fields ?? null, variables, placeOf('signIn', 'fields'));
  }
}

function signsIn(task: Task, site: string): boolean {
  return task.domain === 'web' && (task.site === site ? task.signedIn : (task.alsoSignedIn ?? []).includes(site));
}

/** One that is used in the place of the form. */
function hasSession({ docker, url }: SiteManifest, backend: Backend<'web'> | undefined): boolean {
  return Boolean(backend === 'url' ? url?.storageState : docker?.session);
}

/** A placeholder that is left over would fail the check, whatever the agent did. `task` has its sites' addresses. */
export function assertFilled(task: WebTask, sites: readonly LoadedSite[], placeOf: (field: string) => string): void {
  for (const field of ['start', 'check', 'evaluator'] as const) {
    // With no slash, it may be a word of the site's own, such as __NEXT_DATA__.
    const pattern = field === 'start' ? /(?<=")__[A-Z][A-Z0-9_]*__/ : /__[A-Z][A-Z0-9_]*__(?=\/)/;
    const [left] = pattern.exec(JSON.stringify(task[field] ?? null)) ?? [];
    if (!left) continue;
    const known = sites.map(({ manifest }) => `__${variableOf(manifest)}__`).join(' or ');
    throw new InputError(
      `${placeOf(field)}: ${left} is not a site of ${task.id}. Write ${known}, or add that site to otherSites.`,
    );
  }
}

/** Refuses a task that is meant to be signed in, and would meet the agent signed out with nothing to show it. */
export function assertCanSignIn(tasks: readonly Task[], sites: readonly LoadedSite[], backend?: Backend<'web'>): void {
  for (const { manifest, placeOf } of sites) {
    const { id, bundled, readOnly, signIn, docker, url } = manifest;
    if (bundled || readOnly || signIn?.fields || hasSession(manifest, backend)) continue;
    // signedIn is true by default, so alone it does not show that the site has accounts.
    const hasAccounts = signIn ?? docker?.session ?? url?.storageState;
    const isMeant = (task: Task): boolean => task.domain === 'web' && (task.site !== id || task.source !== undefined);
    const wanting = tasks.find((task) => signsIn(task, id) && (hasAccounts || isMeant(task)));
    if (!wanting) continue;
    throw new InputError(
      `${placeOf()}: ${wanting.id} is to be signed in to ${id}, which has no way to sign in on --backend ${backend}. ` +
        `Give it signIn with a form, or ${backend === 'url' ? 'url.storageState' : 'docker.session'}; or give the task "signedIn: false".`,
    );
  }
}
