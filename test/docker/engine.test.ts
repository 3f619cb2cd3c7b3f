import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import { connectEngine, refusalOf } from '../../docker/engine.ts';
import { buildImage, ensureImage } from '../../docker/images.ts';
import { EnvironmentError } from '../../src/core/errors.ts';
import { scratchFolders, signal } from '../support/values.ts';

const folder = scratchFolders()();

const LINUX = { Version: '99.0', Os: 'linux' };
const quiet = { say() {}, signal };
let sockets = 0;

/** Answers /version itself, and leaves the rest to `handle`. */
async function standIn(version, handle) {
  const path = join(folder, `${sockets++}.sock`);
  const server = createServer((request, response) => {
    request.resume();
    if (request.url === '/version') response.end(JSON.stringify(version));
    else handle(request, response);
  });
  await once(server.listen(path), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return path;
}

const connect = (...sockets) => connectEngine(signal, { host: undefined, sockets });

test('the first socket that answers is used', async () => {
  const dead = join(folder, 'dead.sock');
  writeFileSync(dead, '');
  const live = await standIn(LINUX);
  const engine = await connect(join(folder, 'absent.sock'), dead, live);
  expect(engine).toMatchObject({ address: `unix://${live}`, version: '99.0' });
});

test('an engine that was named is never exchanged for another', async () => {
  const places = { host: `unix://${folder}/absent.sock`, sockets: [await standIn(LINUX)] };
  await expect(connectEngine(signal, places)).rejects.toThrow(/absent\.sock is not running\. Start Docker/);
});

test('an engine that is missing or of no use says how to get one', async () => {
  await expect(connect()).rejects.toThrow(EnvironmentError);
  await expect(connect()).rejects.toThrow(/No Docker engine was found\. Install Docker/);
  await expect(connect(await standIn({ ...LINUX, Os: 'windows' }))).rejects.toThrow(/Windows containers/);
  await expect(connect(await standIn({}))).rejects.toThrow(/is not Docker/);
  expect(refusalOf('unix:///a.sock', { code: 'EACCES' })).toMatch(/usermod -aG docker/);
  expect(refusalOf('ssh://me:secret@build.test', new Error('no'))).not.toMatch(/secret/);
});

function registry({ has, lines }) {
  const pulls = [];
  const handle = ({ url }, response) => {
    if (url.startsWith('/images/create')) {
      pulls.push(Object.fromEntries(new URLSearchParams(url.split('?')[1])));
      response.end(lines.map((line) => `${JSON.stringify(line)}\r\n`).join(''));
    } else {
      const Architecture = pulls.length > 0 ? 'amd64' : has;
      response.writeHead(Architecture ? 200 : 404).end(JSON.stringify({ Os: 'linux', Architecture }));
    }
  };
  return { pulls, handle };
}

test.for([
  ['amd64', 0],
  ['arm64', 1],
  [undefined, 1],
])('an image that is there for %s is pulled %i times', async ([has, times]) => {
  const { pulls, handle } = registry({ has, lines: [{ status: 'Downloading', id: 'a' }] });
  const engine = await connect(await standIn(LINUX, handle));
  const image = await ensureImage(engine, { name: 'base:1', platform: 'linux/amd64' }, quiet);
  expect(image.Architecture).toBe('amd64');
  expect(pulls).toEqual(Array(times).fill({ fromImage: 'base', tag: '1', platform: 'linux/amd64' }));
});

test('a pull that fails after its status 200 is a failure', async () => {
  const { handle } = registry({ lines: [{ status: 'Pulling' }, { errorDetail: { message: 'no space left' } }] });
  const engine = await connect(await standIn(LINUX, handle));
  await expect(ensureImage(engine, { name: 'base:1' }, quiet)).rejects.toThrow(/no space left.*docker pull base:1/);
});

test('a build that fails shows its last lines, and one that is cut off is no success', async () => {
  const build = async (handle) =>
    buildImage(await connect(await standIn(LINUX, handle)), { tag: 'made', context: Readable.from(['x']) }, quiet);
  const failing = [{ stream: '\u001b[91mE' }, { stream: ': Unable to locate package\n' }, { error: 'a step failed' }];
  await expect(
    build((_, response) => response.end(failing.map((line) => JSON.stringify(line)).join('\n'))),
  ).rejects.toThrow('Building made failed: a step failed\n  E: Unable to locate package');
  await expect(build((_, response) => response.write('{}\n', () => response.destroy()))).rejects.toThrow(
    EnvironmentError,
  );
});

test('an abort ends a pull that is under way', async () => {
  const abort = new AbortController();
  const handle = ({ url }, response) => {
    if (url.startsWith('/images/create')) response.write('{}\n', () => abort.abort(new Error('stop')));
    else response.writeHead(404).end('{}');
  };
  const engine = await connect(await standIn(LINUX, handle));
  await expect(ensureImage(engine, { name: 'base:1' }, { say() {}, signal: abort.signal })).rejects.toThrow(/^stop$/);
});
