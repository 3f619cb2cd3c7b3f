import type { BackendOptions } from '../../../src/core/environment.ts';
import type { SiteBackend } from '../../../src/core/sites.ts';
import type { Backend } from '../../../src/core/vocabulary.ts';

/** Each finds out at once whether it can serve the sites, so that a command stops before any work is done. */
export const SITE_BACKENDS: Record<Backend<'web'>, (options: BackendOptions) => Promise<SiteBackend>> = {
  embedded: async () => (await import('./embedded.ts')).EMBEDDED,
  docker: async (options) => (await import('./docker.ts')).openDockerSites(options),
  url: async (options) => (await import('./url.ts')).openUrlSites(options),
};
