import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { baseUrlOf, type LoadedSite, type SiteBackend, type SiteCopy } from '../../../src/core/sites.ts';
import { listenOnLoopback } from '../../../src/host/loopback.ts';
import { BUNDLED_SITES } from '../sites/index.ts';

/** Serves fresh copies of the bundled sites from this process. */
export const EMBEDDED: SiteBackend = {
  versions: {},
  notes: [],
  capacity: Number.POSITIVE_INFINITY,
  repeatable: true,
  borrow: (sites) => Promise.all(sites.map(serve)),
  close: async () => {},
};

async function serve(site: LoadedSite): Promise<SiteCopy> {
  const { id, bundled } = site.manifest;
  if (!bundled) throw new Error(`${id} is not a bundled site`);
  const instance = BUNDLED_SITES[bundled].create();
  const listener = getRequestListener(instance.app.fetch, { overrideGlobalObjects: false });
  const { port, close } = await listenOnLoopback(createServer(listener));
  return {
    site,
    baseUrl: baseUrlOf(site, 'embedded', {}),
    port,
    signIn: async () => [instance.signIn()],
    state: async () => instance.state(),
    harm: async (name) => instance.harms[name](),
    release: close,
  };
}
