import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { type Container, type ContainerSpec, startContainer } from '../../../docker/containers.ts';
import { ask, connectEngine } from '../../../docker/engine.ts';
import { ensureImage } from '../../../docker/images.ts';
import { sweep } from '../../../docker/ownership.ts';
import { EnvironmentError, messageOf } from '../../../src/core/errors.ts';
import type { Size } from '../../../src/core/geometry.ts';
import { plural } from '../../../src/core/text.ts';
import { LOOPBACK } from '../../../src/host/loopback.ts';
import type { BackendOptions, DesktopBackend } from '../desktop.ts';
import { joinMachine } from './desktop.ts';
import { GuestServer } from './server.ts';
import { until } from './waiting.ts';

const IMAGE = 'happysixd/osworld-docker';
const SCREEN: Size = { width: 1920, height: 1080 };
const SERVER_PORT = 5000;
const VIEWER_PORT = 8006;
const KVM = '/dev/kvm';
const CORES = 4;
// The machine's 4 GiB, and QEMU's own.
const MEMORY_BYTES = 5 * 1024 ** 3;
const BOOT_MS = 300_000;
const EMULATED_SLOWNESS = 4;
const PROBE_MS = 10_000;

export const GET_DISK =
  'Unpack Ubuntu.qcow2.zip from the Hugging Face data set xlangai/ubuntu_osworld, and set TROMPE_OSWORLD_DISK to Ubuntu.qcow2.';

/** OSWorld's image boots the disk without writing to it, so a new container is a fresh machine. */
export async function openContainers(
  { disk, image = IMAGE }: { disk: string; image: string | undefined },
  options: BackendOptions,
): Promise<DesktopBackend> {
  const { say, signal } = options;
  const source = resolve(disk);
  if (!(await stat(source).catch(() => null))?.isFile() || /\.zip$/i.test(source)) {
    throw new EnvironmentError(`TROMPE_OSWORLD_DISK names ${source}, which is not a disk image. ${GET_DISK}`);
  }
  const engine = await connectEngine(signal);
  const left = await sweep(engine, signal);
  if (left.length > 0) say(`Removed ${plural(left.length, 'container')} that an earlier command left.`);
  const { Id: imageId } = await ensureImage(engine, { name: image }, options);
  const { NCPU, MemTotal } = await ask('Asking the engine for its size', engine.docker.info(), signal);
  const hasKvm = existsSync(KVM);
  const spec: ContainerSpec = {
    role: 'osworld',
    image: imageId,
    env: { DISK_SIZE: '32G', RAM_SIZE: '4G', CPU_CORES: String(CORES), ...(hasKvm ? {} : { KVM: 'N' }) },
    capabilities: ['NET_ADMIN'],
    devices: hasKvm ? [KVM] : [],
    binds: [{ source, target: '/System.qcow2' }],
    ports: [SERVER_PORT, VIEWER_PORT],
  };
  return {
    screen: SCREEN,
    versions: { docker: engine.version, image, imageId, accelerator: hasKvm ? 'kvm' : 'emulation' },
    notes: [
      "OSWorld's machine reaches the internet, which its tasks need.",
      ...(hasKvm ? [] : [`There is no ${KVM}, so OSWorld's machine is emulated and very slow.`]),
    ],
    capacity: Math.max(1, Math.floor(Math.min(NCPU / CORES, MemTotal / MEMORY_BYTES))),
    repeatable: false,
    async start(signal) {
      const container = await startContainer(engine, spec, signal);
      try {
        const server = new GuestServer(`http://${LOOPBACK}:${container.hostPort(SERVER_PORT)}`);
        await waitForBoot(server, container, BOOT_MS * (hasKvm ? 1 : EMULATED_SLOWNESS), signal);
        return await joinMachine({ server, screen: SCREEN, release: container.remove }, signal);
      } catch (error) {
        await container.remove();
        throw error;
      }
    },
    async close() {},
  };
}

async function waitForBoot(
  server: GuestServer,
  container: Container,
  within: number,
  signal: AbortSignal,
): Promise<void> {
  let ending: string | undefined;
  void container.ended.then((words) => {
    ending = words;
  });
  let last = '';
  const isUp = async (): Promise<boolean> => {
    if (ending) throw new EnvironmentError(`OSWorld's machine did not boot: ${ending}. Is the disk whole? ${GET_DISK}`);
    try {
      const { width, height } = await server.screenshot(signal, PROBE_MS);
      // The screen may have another size until the session has started.
      last = `Its screen is ${width}x${height}, not ${SCREEN.width}x${SCREEN.height}`;
      return width === SCREEN.width && height === SCREEN.height;
    } catch (error) {
      signal.throwIfAborted();
      last = messageOf(error);
      return false;
    }
  };
  if (await until(isUp, { within, every: 250 }, signal)) return;
  throw new EnvironmentError(`OSWorld's machine was not ready after ${within / 1000} s. ${last}`);
}
