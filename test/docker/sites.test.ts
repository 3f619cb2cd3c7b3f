// biome-ignore-all lint/suspicious/noTemplateCurlyInString: manifests have variables of that form
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { startContainer } from '../../docker/containers.ts';
import { execIn } from '../../docker/exec.ts';
import { labelledContainers, ownContainers, ownNetworks } from '../../docker/ownership.ts';
import { openDockerSites } from '../../environments/web/backends/docker.ts';
import { EnvironmentError } from '../../src/core/errors.ts';
import { requestSite } from '../../src/host/site-request.ts';
import { testEngine } from '../support/docker.ts';
import { COUNTER, loadSite, siteImage, writeManifest } from '../support/docker-site.ts';
import { EVENTUALLY, startOwner } from '../support/owner.ts';
import { scratchFolders, signal } from '../support/values.ts';

const folder = scratchFolders()();

let engine = null;
let image = '';

beforeEach(async (context) => {
  engine = await testEngine(context);
  image = await siteImage(engine);
});

async function open(...sites) {
  const backend = await openDockerSites({ say() {}, signal, web: { sites } });
  onTestFinished(backend.close);
  return backend;
}

async function madeWith(label) {
  return [...(await ownContainers(engine, signal, label)), ...(await ownNetworks(engine, signal, label))];
}

const madeHere = () => madeWith(`trompe.pid=${process.pid}`);

async function inspectAll(role) {
  const found = (await ownContainers(engine, signal, `trompe.role=${role}`)).filter(({ state }) => state === 'running');
  return Promise.all(found.map(({ id }) => engine.docker.getContainer(id).inspect()));
}

/** Those of the `host:port` addresses that accept a connection from the container. */
async function reachedFrom(id, addresses) {
  const script = 'for a; do socat -u /dev/null TCP4:$a,connect-timeout=2 2>/dev/null && echo $a & done; wait';
  const { stdout } = await execIn(engine, id, ['sh', '-c', script, 'sh', ...addresses], signal);
  return stdout.split('\n').filter(Boolean).sort();
}

test('a copy has its services, mounts and set-up, and reaches neither the host nor another copy', async () => {
  writeFileSync(join(folder, 'seed.txt'), 'seed');
  const connect = ['socat', '-u', '/dev/null', 'TCP4:db:5000'];
  const site = await loadSite(folder, {
    image,
    copies: 1,
    env: { BASE: '${BASE_URL}' },
    mounts: [{ source: 'seed.txt', target: '/data/seed.txt' }],
    services: { db: { image, command: ['node', '-e', COUNTER, '5000'], ready: { run: connect } } },
    setup: [
      { run: connect },
      { run: ['sh', '-c', 'test -e /tmp/once || { touch /tmp/once; exit 1; }'], retry: true, container: 'db' },
      { run: ['grep', 'seed', '/data/seed.txt'] },
      { request: { path: '/visit' }, retry: true },
    ],
  });
  const other = await loadSite(folder, { image }, { readOnly: true });
  const backend = await open(site, other);
  const { id } = site.manifest;
  const [copy] = await backend.borrow([site], signal);
  expect(await copy.state(signal)).toEqual({ visits: 1, base: `http://${id}.test` });
  const imageId = expect.stringMatching(/^sha256:/);
  expect(backend).toMatchObject({
    capacity: 1,
    repeatable: false,
    versions: { docker: engine.version, [`image ${id}`]: imageId, [`image ${id} db`]: imageId },
  });

  const own = (await inspectAll(`site-${id}`)).find(({ Mounts }) => Mounts.length > 0);
  const [relay] = await inspectAll(`relay-${id}`);
  expect(own.Mounts).toMatchObject([{ RW: false }]);
  expect(Object.keys(own.NetworkSettings.Networks)).toHaveLength(1);
  expect(relay.NetworkSettings.Ports).toEqual({ '80/tcp': [{ HostIp: '127.0.0.1', HostPort: `${copy.port}` }] });

  // A service of the host's, on all its addresses, which an ordinary container does reach.
  const listener = createServer((socket) => socket.destroy()).listen(0, '0.0.0.0');
  onTestFinished(() => void listener.close());
  await once(listener, 'listening');
  const ordinary = await startContainer(engine, { role: 'test', image, command: ['sleep', '600'] }, signal);
  onTestFinished(ordinary.remove);
  const networksOf = ({ NetworkSettings }) => Object.values(NetworkSettings.Networks);
  const gateways = [await engine.docker.getContainer(ordinary.id).inspect(), relay]
    .flatMap(networksOf)
    .map(({ Gateway }) => Gateway);
  const firstOfOwn = networksOf(own)[0].IPAddress.replace(/\d+$/, (last) => (last & 192) + 1);
  const host = [...new Set([...gateways.filter(Boolean), firstOfOwn])].map((ip) => `${ip}:${listener.address().port}`);
  const addressesOf = (container, port) => networksOf(container).map(({ IPAddress }) => `${IPAddress}:${port}`);
  const [[otherSite], [otherRelay]] = await Promise.all(
    ['site', 'relay'].map((role) => inspectAll(`${role}-${other.manifest.id}`)),
  );
  const neighbours = [...addressesOf(otherSite, 8080), ...addressesOf(otherRelay, 80)];
  const inside = ['db:5000', `${id}.test:80`];
  const [fromCopy, fromOrdinary] = await Promise.all([
    reachedFrom(own.Id, [...inside, ...host, ...neighbours]),
    reachedFrom(ordinary.id, [host[0], ...neighbours]),
  ]);
  expect({ fromCopy, fromOrdinary }).toEqual({ fromCopy: inside, fromOrdinary: [host[0]] });
});

test('each borrower gets a clean copy, a death aborts its loan, and closing leaves nothing', async () => {
  const site = await loadSite(folder, { image, copies: 1 });
  const backend = await open(site);
  const [first] = await backend.borrow([site], signal);
  await requestSite(first, { path: '/visit' }, signal);
  expect(await first.state(signal)).toEqual({ visits: 1 });
  await first.release();

  const [second] = await backend.borrow([site], signal);
  expect(await second.state(signal)).toEqual({ visits: 0 });
  expect(first.lost.aborted).toBe(false);
  const [{ Id }] = await inspectAll(`site-${site.manifest.id}`);
  await Promise.all([once(second.lost, 'abort'), engine.docker.getContainer(Id).kill()]);
  expect(second.lost.reason).toBeInstanceOf(EnvironmentError);
  await expect(second.state(signal)).rejects.toThrow(/the container of test-\w+ ended with status 137/);
  await backend.close();
  expect(await madeHere()).toEqual([]);
});

test.for([
  [
    'a container that ends',
    { command: ['sh', '-c', 'echo "no licence for $KEY" >&2; exit 4'], env: { KEY: '${SITE_KEY}' } },
    /did not start: the container .* ended with status 4\nThe last lines of .*\n {2}no licence for \$\{SITE_KEY\}$/,
  ],
  [
    'a step that fails',
    { setup: [{ run: ['sh', '-c', 'echo refused ${SITE_KEY}; exit 5'] }] },
    /The step at .*yaml:\d+:\d+ failed: it ended with status 5\n {2}refused \$\{SITE_KEY\}/,
  ],
])('%s stops the command with its last words, and keeps a secret', async ([, docker, message]) => {
  vi.stubEnv('SITE_KEY', 'fake-secret');
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(open(await loadSite(folder, { image, ...docker }))).rejects.toThrow(message);
  expect(await madeHere()).toEqual([]);
});

test('SIGKILL leaves no container and no network', async () => {
  const { id, file } = writeManifest(folder, { image });
  const owner = await startOwner(`
    const { sites } = await (await import('./src/api/selection.js')).selectFor([${JSON.stringify(file)}], {});
    await (await import('./environments/web/backends/docker.js')).openDockerSites({ say() {}, signal, web: { sites } });
    console.log();`);
  const [{ labels }] = await labelledContainers(engine, signal, `trompe.role=site-${id}`);
  const left = () => madeWith(`trompe.group=${labels['trompe.group']}`);
  expect(await left()).toHaveLength(4);
  owner.killGroup();
  await expect.poll(left, EVENTUALLY).toEqual([]);
});
