import { keysOf } from '../core/collections.ts';
import type { BackendOptions, Environment, OpenDomain } from '../core/environment.ts';
import { DEFAULT_VIEWPORT } from '../core/schema/web-task.ts';
import type { Backend, Domain } from '../core/vocabulary.ts';
import type { BackendChoice } from './choose-backends.ts';

export type { OpenDomain };
export type OpenDomains = ReadonlyMap<string, OpenDomain>;

/** Each domain's code is loaded only when a command needs it. */
const OPENERS: { [D in Domain]: (backend: Backend<D>, options: BackendOptions) => Promise<OpenDomain> } = {
  async web(name, options) {
    const { openWeb } = await import('../../environments/web/open.ts');
    return { screen: DEFAULT_VIEWPORT, ...(await openWeb(name, options)) };
  },
  async desktop(name, options) {
    const [{ openDesktopBackend }, { DesktopEnvironment }] = await Promise.all([
      import('../../environments/desktop/backends/table.ts'),
      import('../../environments/desktop/environment.ts'),
    ]);
    const backend = await openDesktopBackend(name, options);
    return { notes: [], ...backend, newEnvironment: () => new DesktopEnvironment(backend) };
  },
  async mobile(name, options) {
    const backend =
      name === 'simulator'
        ? await (await import('../../environments/mobile/simulator/backend.ts')).openSimulator(options)
        : await (await import('../../environments/mobile/emulator/backend.ts')).openEmulator(options);
    // Only now: WebdriverIO is slow to load, and a missing device is to be reported at once.
    const { MobileEnvironment } = await import('../../environments/mobile/environment.ts');
    return { notes: [], ...backend, newEnvironment: () => new MobileEnvironment(backend) };
  },
  document: async (_name, options) => (await import('../../environments/document/open.ts')).openDocuments(options),
  video: async (_name, options) => (await import('../../environments/video/open.ts')).openVideo(options),
};

export function openDomain<D extends Domain>(
  domain: D,
  backend: Backend<D>,
  options: BackendOptions,
): Promise<OpenDomain> {
  return OPENERS[domain](backend, options);
}

/** Opens every backend first, so that one which cannot run stops the command before any work is done. */
export async function withDomains<T>(
  backends: BackendChoice,
  options: BackendOptions,
  work: (domains: OpenDomains) => Promise<T>,
): Promise<T> {
  const domains = new Map<string, OpenDomain>();
  try {
    // One that fails need not wait for another's image to be built.
    const failed = new AbortController();
    const signal = AbortSignal.any([options.signal, failed.signal]);
    const opening = keysOf(backends).flatMap((domain) => {
      const backend = backends[domain];
      if (!backend) return [];
      return openDomain(domain, backend, { ...options, signal }).then(
        (open) => ({ domain, open }),
        (error) => failed.abort(error),
      );
    });
    for (const opened of await Promise.all(opening)) if (opened) domains.set(opened.domain, opened.open);
    failed.signal.throwIfAborted();
    return await work(domains);
  } finally {
    await Promise.all([...domains.values()].map((domain) => domain.close()));
  }
}

export function environmentIn(domains: OpenDomains, domain: string): Environment {
  const open = domains.get(domain);
  if (!open) throw new Error(`The ${domain} domain was not opened`);
  return open.newEnvironment();
}
