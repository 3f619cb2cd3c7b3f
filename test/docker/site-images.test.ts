// biome-ignore-all lint/suspicious/noTemplateCurlyInString: manifests have variables of that form
import { createWriteStream, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { requireLocal } from '../../docker/hosting/group.ts';
import { planSite } from '../../docker/hosting/plan.ts';
import { ensureSiteImages } from '../../docker/hosting/site-images.ts';
import { relayRecipe, siteRecipe } from '../../docker/hosting/site-recipes.ts';
import { ensureBuilt } from '../../docker/recipes.ts';
import { InputError } from '../../src/core/errors.ts';
import { hostPathOf } from '../../src/host/inside.ts';
import { testEngine } from '../support/docker.ts';
import { loadSite, siteImage } from '../support/docker-site.ts';
import { scratchFolders, signal } from '../support/values.ts';

const newFolder = scratchFolders();
const getting = (variables = {}) => ({ say() {}, signal, variables });

test.for([
  [{}, /give either image or build/],
  [{ image: 'a', build: { folder: '.' } }, /give either image or build/],
  [{ image: 'a', services: { db: {} } }, /give either image or build/],
  [{ image: 'a', setup: [{ run: ['x'], container: 'db' }] }, /name one of the services \(there are none\)/],
  [{ image: 'a', mounts: [{ source: '.', target: 'data' }] }, /a whole path in the container/],
])('the docker section %j is refused with its place', async ([docker, message]) => {
  const error = await loadSite(newFolder(), docker).catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(/\.yaml:\d+:\d+: /);
  expect(error.message).toMatch(message);
});

test.for([
  [{ env: { KEY: '${KEY}' } }, /yaml:\d+:\d+: the variable KEY is not set/],
  [{ reset: [{ run: ['x', '${KEY}'] }] }, /the variable KEY is not set/],
  [{ mounts: [{ source: 'absent', target: '/data' }] }, /cannot mount absent, since .*absent does not exist/],
  [{ mounts: [{ source: '${DATA:-}', target: '/data' }] }, /it is empty/],
])('%j is found wanting with no engine', async ([docker, message]) => {
  const site = await loadSite(newFolder(), { image: 'a', ...docker });
  expect(() => planSite(site, 'http://a.test', {})).toThrow(message);
});

test("a site learns its address from BASE_URL or its placeholder, never from the user's own BASE_URL", async () => {
  const site = await loadSite(
    newFolder(),
    { image: 'a', env: { A: '${BASE_URL}/', B: '__WIKI__' } },
    { variable: 'WIKI' },
  );
  const [own] = planSite(site, 'http://a.test', { BASE_URL: 'http://other.test' }).parts;
  expect(own.env).toEqual({ A: 'http://a.test/', B: 'http://a.test' });
});

test("a relative path starts at the manifest, or at the user's folder if it comes from a variable", () => {
  expect(hostPathOf('${DATA:-data}/a', '/site', {}, '')).toBe('/site/data/a');
  expect(hostPathOf('${DATA:-data}/a', '/site', { DATA: 'mine' }, '')).toBe(join(process.cwd(), 'mine', 'a'));
});

test("a new image takes the desktop's base, which is not pulled if it has gone", async () => {
  const pull = vi.fn();
  const desktop = { Config: { Labels: { 'trompe.base': 'our/base' } } };
  const inspect = async (name) => (name === 'trompe-desktop:latest' ? desktop : Promise.reject({ statusCode: 404 }));
  const docker = { pull, getImage: (name) => ({ inspect: () => inspect(name) }) };
  const building = ensureBuilt({ docker }, await relayRecipe('shop'), {}, getting());
  await expect(building).rejects.toThrow(/our\/base is no longer there.*env build shop --base/);
  expect(pull).not.toHaveBeenCalled();
});

test('an engine on another machine is refused', () => {
  expect(() => requireLocal({ address: 'ssh://me@build.test' })).toThrow(/an engine on this machine/);
  expect(() => requireLocal({ address: 'tcp://localhost.test:2375' })).toThrow(/an engine on this machine/);
  expect(() => requireLocal({ address: 'tcp://127.0.0.1:2375' })).not.toThrow();
});

test("a build's hash follows what its files hold, and not their dates", async () => {
  const folder = newFolder();
  const build = { folder: '.', packages: [] };
  const site = await loadSite(folder, { build });
  const hash = async () => (await siteRecipe(site, build, 'here')).contextHash;
  await expect(hash()).rejects.toThrow(/here: .* holds no Dockerfile/);
  writeFileSync(join(folder, 'Dockerfile'), 'FROM a');
  const first = await hash();
  utimesSync(join(folder, 'Dockerfile'), 1, 1);
  expect(await hash()).toBe(first);
  writeFileSync(join(folder, 'Dockerfile'), 'FROM b');
  expect(await hash()).not.toBe(first);
});

test.for([
  ['shopping_final_0712', 0],
  ['someone/shop:1.0', 0],
  ['registry.test/shop:1.0', 1],
])('a missing image %s is pulled %i times', async ([image, times]) => {
  const pull = vi.fn(() => Promise.reject(new Error('no registry')));
  const docker = { pull, getImage: () => ({ inspect: () => Promise.reject({ statusCode: 404 }) }) };
  const site = await loadSite(newFolder(), { image, get: 'Ask for the disk.' });
  await expect(ensureSiteImages({ docker }, site, getting())).rejects.toThrow(/ Ask for the disk\.$/);
  expect(pull).toHaveBeenCalledTimes(times);
});

test('a missing image is loaded from its archive, once', async (context) => {
  const engine = await testEngine(context);
  await siteImage(engine);
  const folder = newFolder();
  const site = await loadSite(folder, { image: '${NAME}', archive: '${ARCHIVE}' });
  const NAME = `trompe-${site.manifest.id}`;
  const image = engine.docker.getImage(NAME);
  writeFileSync(join(folder, 'empty.tar'), Buffer.alloc(1024));
  writeFileSync(join(folder, 'page.tar'), '<html>Not found</html>');
  for await (const _ of await engine.docker.importImage(join(folder, 'empty.tar'), { repo: NAME }));
  onTestFinished(() => image.remove());
  const { Id } = await image.inspect();
  await pipeline(await image.get(), createWriteStream(join(folder, 'saved.tar')));
  await image.remove();

  const ensure = (file) => ensureSiteImages(engine, site, getting({ NAME, ARCHIVE: file && join(folder, file) }));
  await expect(ensure()).rejects.toThrow(/has no image .* the variable ARCHIVE is not set/);
  await expect(ensure('absent.tar')).rejects.toThrow(/absent\.tar, is not a file/);
  await expect(ensure('page.tar')).rejects.toThrow(/page\.tar could not be loaded.*docker save/);
  expect((await ensure('saved.tar')).parts).toEqual([{ tag: NAME, id: Id }]);
  expect((await ensure()).parts).toEqual([{ tag: NAME, id: Id }]);
});
