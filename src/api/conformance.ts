import type { BackendOptions } from '../core/environment.ts';
import type { Task } from '../core/schema/task.ts';
import type { Backend, LiveDomain } from '../core/vocabulary.ts';
import { type OpenDomain, openDomain } from './domains.ts';
import { selectFor } from './selection.ts';
import { stage } from './staging.ts';

/** A backend, with the task on which it shows that it conforms. */
export async function openForConformance<D extends LiveDomain>(
  domain: D,
  backend: Backend<D>,
  options: BackendOptions & { allowWrites?: boolean },
): Promise<OpenDomain & { task: Task }> {
  if (domain === 'web') return openSites(backend as Backend<'web'>, options);
  const task =
    domain === 'desktop'
      ? await (await import('../../environments/desktop/probe-task.ts')).probeTask()
      : (await import('../../environments/mobile/probe-task.ts')).PROBE_TASK;
  return { ...(await openDomain(domain, backend, options)), task };
}

const SAMPLE_NOTE =
  'The url backend is tried on the bundled shop, served on loopback. To try a site of yours, run "trompe validate" on its tasks.';

async function openSites(
  backend: Backend<'web'>,
  options: BackendOptions & { allowWrites?: boolean },
): Promise<OpenDomain & { task: Task }> {
  const selection = await selectFor(['shop-sign-in-wish-list'], {});
  const shop = selection.sites.find(({ manifest }) => manifest.id === 'shop');
  const sample =
    backend === 'url' && shop
      ? await (await import('../../environments/web/backends/url-sample.ts')).serveSample(shop)
      : undefined;
  try {
    const { tasks, web } = stage(sample ? { ...selection, sites: [sample.site] } : selection, { ...options, backend });
    const [task] = tasks;
    if (!task) throw new Error('The bundled suite lacks the conformance task');
    const open = await openDomain('web', backend, { ...options, web });
    if (!sample) return { ...open, task };
    return { ...open, task, notes: [...open.notes, SAMPLE_NOTE], close: () => open.close().finally(sample.close) };
  } catch (error) {
    await sample?.close();
    throw error;
  }
}
