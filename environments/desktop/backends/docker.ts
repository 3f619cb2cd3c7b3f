import { type ContainerSpec, startContainer } from '../../../docker/containers.ts';
import { ask, connectEngine, type Engine } from '../../../docker/engine.ts';
import { sweep } from '../../../docker/ownership.ts';
import { within } from '../../../src/core/deadline.ts';
import { plural } from '../../../src/core/text.ts';
import { HOME, type OpenBackend, SCREEN } from '../desktop.ts';
import type { GuestLink } from '../guest-client.ts';
import { joinGuest } from '../guest-desktop.ts';
import { GUEST_HOSTNAME, GUEST_USER } from '../guest-layout.ts';
import { ensureDesktopImage, PLATFORM } from './docker-image.ts';
import { lastLinesOf } from './last-lines.ts';

const MEMORY_BYTES = 2 * 1024 ** 3;
const USUAL_BYTES = 1024 ** 3;
const EMULATED_SLOWNESS = 5;
const STATUS_MS = 5000;

/** All that it can write is memory, so the memory limit bounds that too. */
const CONFINEMENT: ContainerSpec['confinement'] = {
  CapDrop: ['ALL'],
  SecurityOpt: ['no-new-privileges'],
  ReadonlyRootfs: true,
  Tmpfs: {
    [HOME]: `exec,mode=0755,uid=${GUEST_USER.id},gid=${GUEST_USER.id}`,
    '/tmp': 'exec,mode=1777',
    // Hides the packages' default settings, which the sandbox does not have either.
    '/etc/xdg': 'ro,mode=0755',
  },
  PidsLimit: 1024,
  Memory: MEMORY_BYTES,
  MemorySwap: MEMORY_BYTES,
  ShmSize: 256 * 1024 ** 2,
  Init: true,
};

export const openDocker: OpenBackend = async (options) => {
  const { say, signal } = options;
  const engine = await connectEngine(signal);
  const left = await sweep(engine, signal);
  if (left.length > 0) say(`Removed ${plural(left.length, 'container')} that an earlier command left.`);
  const { tag, id } = await ensureDesktopImage(engine, {}, options);
  const { NCPU, MemTotal, Architecture } = await ask('Asking the engine for its size', engine.docker.info(), signal);
  const emulated = !['x86_64', 'amd64'].includes(Architecture);
  return {
    screen: SCREEN,
    versions: { docker: engine.version, image: tag, imageId: id, platform: PLATFORM },
    notes: emulated ? [`This engine runs on ${Architecture}, so the desktop is emulated and slow.`] : [],
    capacity: Math.max(1, Math.min(NCPU, Math.floor(MemTotal / USUAL_BYTES))),
    repeatable: true,
    async start(signal) {
      const link = await linkToContainer(engine, id, signal);
      return joinGuest({ ...link, slowness: emulated ? EMULATED_SLOWNESS : 1 }, signal);
    },
    async close() {},
  };
};

async function linkToContainer(engine: Engine, image: string, signal: AbortSignal): Promise<GuestLink> {
  const spec = { role: 'desktop', image, platform: PLATFORM, hostname: GUEST_HOSTNAME, network: 'none' };
  const { streams, ended, remove } = await startContainer(
    engine,
    { ...spec, confinement: CONFINEMENT, attach: true },
    signal,
  );
  const lastLines = lastLinesOf(streams.stderr);
  return {
    toGuest: streams.stdin,
    fromGuest: streams.stdout,
    async lastWords() {
      const status = await within(STATUS_MS, 'Its status', ended).catch(() => 'the engine cut the connection');
      return [status, ...lastLines()].join('; ');
    },
    close: remove,
  };
}
