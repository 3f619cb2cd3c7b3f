import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import sharp from 'sharp';
import { afterAll, afterEach, expect, onTestFinished } from 'vitest';
import { webBackendOn } from '../../environments/web/backend.ts';
import { WebEnvironment } from '../../environments/web/environment.ts';
import { resolveStep } from '../../src/core/route.ts';
import { siteSchema } from '../../src/core/schema/site.ts';
import { SharedBrowser } from '../../src/host/browser.ts';
import { listenOnLoopback } from '../../src/host/loopback.ts';
import { aTask, signal } from './values.ts';

/** A manifest as a command would load it. */
export function aSite(fields = {}, folder = '.') {
  const manifest = siteSchema.parse({ kind: 'site', id: 'site', url: {}, ...fields });
  return { manifest, folder, placeOf: (...path) => ['site.yaml', ...path].join(':') };
}

/** Serves pages by path, each as HTML or a handler, until the test ends. With `tls`, over https. */
export async function servePages(pages, tls = undefined) {
  const [requests, heard] = [[], []];
  const listener = (request, response) => {
    requests.push(request.url);
    heard.push({ url: request.url, ...request.headers });
    const page = (typeof pages === 'string' ? { '/': pages } : pages)[request.url.split('?')[0]];
    if (typeof page === 'function') return page(request, response);
    response.writeHead(page === undefined ? 404 : 200, { 'content-type': 'text/html; charset=utf-8' });
    response.end(`<!doctype html>${page ?? ''}`);
  };
  const server = tls ? createSecureServer(tls, listener) : createServer(listener);
  const { port, close } = await listenOnLoopback(server);
  onTestFinished(close);
  const host = `127.0.0.1:${port}`;
  return { server, requests, heard, port, host, url: `http${tls ? 's' : ''}://${host}`, close };
}

export const answer =
  (status, headers = {}, body = '') =>
  (_request, response) =>
    response.writeHead(status, { 'content-type': 'text/html', ...headers }).end(body);

/** Gives a test file real Chromium on pages of its own. */
export function fixtureSites() {
  const browser = new SharedBrowser();
  const opened = [];
  afterEach(() => Promise.all(opened.splice(0).map((environment) => environment.dispose())));
  afterAll(() => browser.close());

  /** Not yet reset. */
  function environmentOn(backend, sites, deadlines = {}) {
    const environment = new WebEnvironment(browser, webBackendOn(backend, { sites }), deadlines);
    opened.push(environment);
    return environment;
  }

  /** Serves the pages as site.test and other.test. `manifest` and `copy` change the first. */
  async function open(pages, deadlines = {}, { task = {}, manifest = {}, copy = {} } = {}) {
    const { server, requests, heard, port, close } = await servePages(pages);
    const sites = [aSite({ bundled: 'shop', ...manifest }), aSite({ id: 'other' })];
    const state = async () => ({ requests: [...requests] });
    const copies = sites.map((site) => ({
      site,
      baseUrl: `http://${site.manifest.id}.test`,
      port,
      state,
      release: close,
    }));
    Object.assign(copies[0], copy);
    const environment = environmentOn({ borrow: async () => copies }, sites, deadlines);
    const check = [{ path: 'requests', has: '/saved' }];
    await environment.reset(aTask({ site: 'site', otherSites: ['other'], check, ...task }), signal);
    return { ...driving(environment), requests, heard, server, stopServer: close };
  }
  return { open, environmentOn, browser };
}

export function driving(environment) {
  const observe = () => environment.observe({ elements: true }, signal);
  const perform = (action) => environment.perform(action, signal);
  const resolve = async (step) => resolveStep(step, (await observe()).elements);
  return {
    environment,
    observe,
    perform,
    find: async (role, name) => (await resolve({ action: 'click', target: { role, name } })).target,
    names: async (role) => (await observe()).elements.filter((each) => each.role === role).map((each) => each.name),
    /** Pages report what happened to them in their title. */
    title: async () => (await observe()).tabs.find((tab) => tab.active).title,
    async act(action, role, name, more = {}) {
      expect(await perform((await resolve({ action, target: { role, name }, ...more })).action)).toEqual({});
    },
  };
}

export async function pixelAt(png, { x, y }) {
  return [...(await sharp(png).extract({ left: x, top: y, width: 1, height: 1 }).removeAlpha().raw().toBuffer())];
}
