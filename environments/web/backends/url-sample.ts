import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { urlSectionSchema } from '../../../src/core/schema/site-url.ts';
import type { LoadedSite } from '../../../src/core/sites.ts';
import { LOOPBACK, listenOnLoopback } from '../../../src/host/loopback.ts';
import { BUNDLED_SITES } from '../sites/index.ts';

/** Runs a bundled site on loopback, with hooks, so that the url backend can be tried with no site of the user's. */
export async function serveSample(site: LoadedSite): Promise<{ site: LoadedSite; close(): Promise<void> }> {
  const { id, bundled } = site.manifest;
  if (!bundled) throw new Error(`${id} is not a bundled site`);
  let instance = BUNDLED_SITES[bundled].create();
  const app = new Hono()
    .post('/hooks/reset', (context) => {
      instance = BUNDLED_SITES[bundled].create();
      return context.body(null, 204);
    })
    .get('/hooks/state', (context) => context.json(instance.state()))
    .all('*', (context) => instance.app.fetch(context.req.raw));
  const { port, close } = await listenOnLoopback(
    createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false })),
  );
  const url = urlSectionSchema.parse({
    address: `http://${LOOPBACK}:${port}`,
    disposable: true,
    reset: [{ request: { method: 'POST', path: '/hooks/reset' } }],
    state: { request: { path: '/hooks/state' } },
  });
  // A variable that nobody sets, so that the user's SHOP cannot turn this on a real site.
  return { site: { ...site, manifest: { ...site.manifest, variable: `TROMPE_SAMPLE_${port}`, url } }, close };
}
