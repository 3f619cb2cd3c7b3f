import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { startContainer } from '../../docker/containers.ts';
import { removeKept } from '../../docker/hosting/kept.ts';
import { labelsFor, ownNetworks, sweep } from '../../docker/ownership.ts';
import { listenOnLoopback } from '../../src/host/loopback.ts';
import { requestSite } from '../../src/host/site-request.ts';
import { trompe } from '../support/cli.ts';
import { containerExists, testEngine, testImage } from '../support/docker.ts';
import { siteImage, writeManifest } from '../support/docker-site.ts';
import { scratchFolders, signal } from '../support/values.ts';

const folder = scratchFolders()();

const env = { DOCKER_HOST: `unix://${folder}/absent.sock`, TROMPE_CACHE: folder };

test.for([
  [['build'], /Say what to build/],
  [['build', 'dokcer'], /docker, vm/],
  [['status', '--base', 'x'], /--base is for/],
  [['up'], /Say which site/],
  [['up', 'docker'], /is for sites/],
  [['up', 'shop', 'forum', '--port', '8000'], /--port is for one site/],
  [['up', 'shop', '--port', '65536'], /from 1 to 65535/],
])('env %j is bad usage', async ([args, message]) => {
  expect(await trompe(['env', ...args], { env })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(message),
  });
});

test('status says what is missing, and fails only for a target that was named', async () => {
  const all = await trompe(['env', 'status', '--json'], { env });
  expect(all.exitCode).toBe(0);
  expect(JSON.parse(all.stdout)).toMatchObject({
    docker: { ok: false, detail: expect.stringMatching(/is not running/) },
    vm: { ok: false },
  });
  expect((await trompe(['env', 'status', 'vm'], { env })).exitCode).toBe(3);
});

test.for(['build', 'down'])('%s without an engine is no success', async (action) => {
  const { exitCode, stderr } = await trompe(['env', action, 'docker'], { env });
  expect({ exitCode, stderr }).toEqual({
    exitCode: 3,
    stderr: expect.stringMatching(/^error: .* is not running\. Start/),
  });
});

test('down removes what was left, and keeps what is in use', async (context) => {
  const engine = await testEngine(context);
  const image = await testImage(engine);
  const inUse = await startContainer(
    engine,
    { role: 'test', image, command: ['sleep', '600'], network: 'none' },
    signal,
  );
  onTestFinished(inUse.remove);
  const dead = execa('true');
  await dead;
  const name = `trompe-test-${randomUUID()}`;
  await engine.docker.createContainer({ name, Image: image, Labels: labelsFor(name, 'test', dead.pid) });

  expect(await trompe(['env', 'down', 'docker'])).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/kept/) });
  expect([await containerExists(engine, name), await containerExists(engine, inUse.name)]).toEqual([false, true]);
  expect((await trompe(['env', 'status', 'docker'])).stdout).toContain(`${inUse.name} (its command is running)`);
});

test('a site stays up after the command, is reset at its address, and goes with down', async (context) => {
  const engine = await testEngine(context);
  const { id, file } = writeManifest(
    folder,
    { image: await siteImage(engine), env: { BASE: '__MINE__' } },
    { variable: 'MINE' },
  );
  onTestFinished(() => removeKept(engine, id, signal));

  const taken = await listenOnLoopback(createServer());
  const port = String(taken.port);
  const refused = await trompe(['env', 'up', file, '--port', port]);
  await taken.close();
  expect(refused).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(`Port ${port} is taken`) });

  const baseUrl = `http://127.0.0.1:${port}`;
  const visit = async () => JSON.parse((await requestSite({ baseUrl }, { path: '/visit' }, signal)).body);
  expect((await trompe(['env', 'up', file, '--port', port])).stdout.split('\n')).toContain(`MINE=${baseUrl}`);
  await visit();
  await sweep(engine, signal);
  expect(await visit()).toEqual({ visits: 2, base: baseUrl });

  const reset = JSON.parse((await trompe(['env', 'reset', id, '--json'])).stdout)[id];
  expect(reset).toMatchObject({ ok: true, address: baseUrl, variable: 'MINE' });
  expect(await visit()).toEqual({ visits: 1, base: baseUrl });

  rmSync(file);
  await engine.docker.getContainer(reset.containers[0].id).kill();
  expect(await trompe(['env', 'status', id])).toMatchObject({
    exitCode: 3,
    stdout: expect.stringMatching(/has stopped/),
  });
  expect((await trompe(['env', 'down', id])).stdout).toContain('removed 2 containers');
  expect(await ownNetworks(engine, signal, `trompe.kept=${id}`)).toEqual([]);
});
