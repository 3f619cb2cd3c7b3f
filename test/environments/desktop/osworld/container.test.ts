import { randomUUID } from 'node:crypto';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import sharp from 'sharp';
import { pack } from 'tar-fs';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { buildImage } from '../../../../docker/images.ts';
import { PACKAGE_ROOT } from '../../../../src/host/package.ts';
import { testEngine } from '../../../support/docker.ts';
import { scratchFolders, signal } from '../../../support/values.ts';

const newFolder = scratchFolders();
const IMAGE = `trompe-test-osworld-${randomUUID()}`;

// In place of the machine: its screen is the "disk", and every command prints the home folder.
const SERVER = String.raw`
open DISK, "/System.qcow2"; read DISK, $png, 1e6; exit 9 unless $png =~ /PNG/;
socket S, 2, 1, 0; bind S, pack("SnNx8", 2, 5000, 0); listen S, 5;
while (accept C, S) {
  ($first, $length) = (scalar <C>, 0);
  while (<C>) { $length = $1 if /^content-length: (\d+)/i; last if /^\r$/ }
  read C, $_, $length;
  $body = $first =~ /^GET/ ? $png : '{"status":"success","output":"/home/user","error":"","returncode":0}';
  print C "HTTP/1.0 200 OK\r\n\r\n$body"; close C;
}`;

// Two resets, each held until a line arrives.
const USER = `
const { openOsworld } = await import('${pathToFileURL(join(PACKAGE_ROOT, 'dist/environments/desktop/osworld/backend.js'))}');
const signal = AbortSignal.timeout(60_000);
const backend = await openOsworld({ say() {}, signal });
const lines = process.stdin[Symbol.asyncIterator]();
for (const _ of [1, 2]) {
  const desktop = await backend.start(signal);
  console.log((await desktop.observe({ elements: false }, signal)).frame.width);
  await lines.next();
  await desktop.close();
}
process.stdin.destroy();`;

let engine = null;
let image = null;

beforeEach(async (context) => {
  engine = await testEngine(context);
  image ??= await buildTinyImage();
});

afterAll(() => image && engine.docker.getImage(IMAGE).remove({ force: true }));

async function buildTinyImage() {
  const folder = newFolder();
  const libraries = (await execa('ldd', ['/usr/bin/perl'])).stdout.match(/\/\S+/g);
  for (const file of ['/usr/bin/perl', ...libraries]) cpSync(file, join(folder, file), { dereference: true });
  writeFileSync(join(folder, 'server'), SERVER);
  writeFileSync(join(folder, 'Dockerfile'), 'FROM scratch\nCOPY . /\nCMD ["/usr/bin/perl", "/server"]\n');
  return buildImage(engine, { tag: IMAGE, context: pack(folder) }, { say() {}, signal });
}

/** The test engine publishes ports on a loopback of its own, so the user runs there. */
function startUser(disk) {
  const { DOCKER_PID, DOCKER_HOST } = process.env;
  const asRoot = process.getuid() === 0 ? [] : ['sudo'];
  const inside = DOCKER_PID ? [...asRoot, 'nsenter', '--target', DOCKER_PID, '--net'] : [];
  const variables = { DOCKER_HOST, TROMPE_OSWORLD_DISK: disk, TROMPE_OSWORLD_IMAGE: IMAGE, TROMPE_OSWORLD_URL: '' };
  const [program, ...words] = [...inside, 'env', ...Object.entries(variables).map((pair) => pair.join('='))];
  return execa(program, [...words, process.execPath, '--input-type=module', '--eval', USER], { reject: false });
}

const containers = async () =>
  (await engine.docker.listContainers({ all: true })).filter(({ ImageID }) => ImageID === image.Id);

test("each reset is a new container, set up as OSWorld's but on loopback, and none is left", async () => {
  const disk = join(newFolder(), 'Ubuntu.qcow2');
  await sharp({ create: { width: 1920, height: 1080, channels: 3, background: 'red' } })
    .png()
    .toFile(disk);
  const user = startUser(disk);
  const seen = [];
  for await (const width of user) {
    const running = await containers();
    seen.push({ width, count: running.length, ...(await engine.docker.getContainer(running[0].Id).inspect()) });
    user.stdin.write('\n');
  }
  expect(await user).toMatchObject({ exitCode: 0, stderr: '' });
  const onLoopback = [{ HostIp: '127.0.0.1' }];
  const hasKvm = existsSync('/dev/kvm');
  const expected = {
    width: '1920',
    count: 1,
    Mounts: [{ Source: disk, Destination: '/System.qcow2', RW: false }],
    NetworkSettings: { Ports: { '5000/tcp': onLoopback, '8006/tcp': onLoopback } },
    HostConfig: { CapAdd: [expect.stringMatching(/NET_ADMIN$/)], Privileged: false },
    Config: { Env: expect.arrayContaining(['DISK_SIZE=32G', 'RAM_SIZE=4G', 'CPU_CORES=4']) },
  };
  expect(seen).toMatchObject([expected, expected]);
  const [{ Id, Config, HostConfig }, second] = seen;
  expect(Id).not.toBe(second.Id);
  expect(Object.values(Config.Labels)).toContain('osworld');
  expect([Config.Env.includes('KVM=N'), HostConfig.Devices?.length ?? 0]).toEqual([!hasKvm, Number(hasKvm)]);
  expect(await containers()).toEqual([]);
});

test('a machine that does not boot is an error at once', async () => {
  const disk = join(newFolder(), 'Ubuntu.qcow2');
  writeFileSync(disk, 'cut short');
  expect((await startUser(disk)).stderr).toMatch(/did not boot: its container ended with status 9|is not published/);
  expect(await containers()).toEqual([]);
});
