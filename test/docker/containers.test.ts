import { randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { execa } from 'execa';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { type ContainerSpec, startContainer } from '../../docker/containers.ts';
import type { Engine } from '../../docker/engine.ts';
import { labelsFor, ownContainers, sweep } from '../../docker/ownership.ts';
import { removeContainer } from '../../docker/remove.ts';
import { EnvironmentError } from '../../src/core/errors.ts';
import { PACKAGE_ROOT } from '../../src/host/package.ts';
import { containerExists, testEngine, testImage } from '../support/docker.ts';
import { EVENTUALLY, startOwner } from '../support/owner.ts';
import { signal } from '../support/values.ts';

let engine: Engine;
let spec: ContainerSpec;

beforeEach(async (context) => {
  engine = await testEngine(context);
  spec = { role: `test-${randomUUID()}`, image: await testImage(engine), command: ['sleep', '600'], network: 'none' };
});

async function start(more, abort = signal) {
  const container = await startContainer(engine, { ...spec, ...more }, abort);
  onTestFinished(container.remove);
  return container;
}

const mine = async () => (await ownContainers(engine, signal)).filter(({ role }) => role === spec.role);

test('ports go to loopback alone, and binds are read-only', async () => {
  const binds = [{ source: PACKAGE_ROOT, target: '/data' }];
  const more = { network: undefined, ports: [80], binds, env: { A: 'b' }, capabilities: ['NET_ADMIN'] };
  const container = await start({ ...more, devices: ['/dev/zero'] });
  const { NetworkSettings, Mounts, Config, HostConfig } = await engine.docker.getContainer(container.id).inspect();
  expect(NetworkSettings.Ports).toEqual({ '80/tcp': [{ HostIp: '127.0.0.1', HostPort: `${container.hostPort(80)}` }] });
  expect(Mounts).toMatchObject([{ Destination: '/data', RW: false }]);
  expect(Config.Env).toContain('A=b');
  expect(HostConfig).toMatchObject({
    CapAdd: [expect.stringMatching(/NET_ADMIN/)],
    Devices: [{ PathOnHost: '/dev/zero' }],
  });
  expect(() => container.hostPort(81)).toThrow(EnvironmentError);
  await Promise.all([container.remove(), container.remove()]);
  expect(await mine()).toEqual([]);
});

test('every byte passes through an attached container, which ends with its input', async () => {
  const { streams, ended } = await start({ attach: true, command: ['sh', '-c', 'cat; echo bye >&2; exit 7'] });
  // With the keys that would detach a terminal.
  const bytes = Buffer.alloc(3_000_000, Buffer.from([0x10, 0x11, 0, 255, 13, 10]));
  streams.stdin.end(bytes);
  const [stdout, stderr] = await Promise.all([buffer(streams.stdout), buffer(streams.stderr)]);
  expect(stdout.equals(bytes)).toBe(true);
  expect(String(stderr)).toBe('bye\n');
  expect(await ended).toMatch(/status 7/);
  expect(await mine()).toEqual([]);
});

test('a container that cannot be created or started leaves nothing', async () => {
  await expect(start({ image: 'trompe-no-such-image' })).rejects.toThrow(
    /Creating the container failed: No such image/,
  );
  await expect(start({ command: ['/nonesuch'], attach: true })).rejects.toThrow(
    /Starting the container failed.*nonesuch/,
  );
  expect(await mine()).toEqual([]);
});

test('an abort while it is being created leaves nothing', async () => {
  const abort = new AbortController();
  const starting = start({}, abort.signal);
  abort.abort(new Error('stop'));
  await expect(starting).rejects.toThrow(/^stop$/);
  expect(await mine()).toEqual([]);
});

const ownerScript = (body) => `
  const { startContainer } = await import('./docker/containers.js');
  const engine = await (await import('./docker/engine.js')).connectEngine(signal);
  const spec = ${JSON.stringify(spec)};
  ${body}`;

test.for([
  ['while it runs', 'await startContainer(engine, spec, signal); console.log();'],
  [
    'between create and start',
    `const create = engine.docker.createContainer.bind(engine.docker);
     engine.docker.createContainer = (options) => create(options).then(() => new Promise(() => console.log()));
     await startContainer(engine, spec, signal);`,
  ],
])('SIGKILL %s leaves nothing', async ([, body]) => {
  const owner = await startOwner(ownerScript(body));
  expect(await mine()).toMatchObject([{ owner: 'running' }]);
  owner.killGroup();
  await expect.poll(mine, EVENTUALLY).toEqual([]);
});

test("a sweep removes what a dead command left, and nobody else's container", async () => {
  const dead = execa('true');
  await dead;
  const create = async (suffix, labels) => {
    const name = `trompe-${spec.role}-${suffix}`;
    const { id } = await engine.docker.createContainer({ name, Image: spec.image, Labels: labels(name) });
    onTestFinished(() => removeContainer(engine, id));
    return name;
  };
  const names = [
    await create('left', (name) => labelsFor(name, spec.role, dead.pid)),
    await create('in-use', (name) => labelsFor(name, spec.role)),
    await create('elsewhere', (name) => ({ ...labelsFor(name, spec.role, dead.pid), 'trompe.machine': 'other' })),
    await create('inherited', () => labelsFor('trompe-original', spec.role, dead.pid)),
    await create('unlabelled', () => ({})),
  ];
  await sweep(engine, signal);
  const kept = await Promise.all(names.map((name) => containerExists(engine, name)));
  expect(kept).toEqual([false, true, true, true, true]);
});
