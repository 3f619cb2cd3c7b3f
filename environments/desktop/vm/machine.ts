import { PassThrough } from 'node:stream';
import { within } from '../../../src/core/deadline.ts';
import { EnvironmentError } from '../../../src/core/errors.ts';
import { lastLinesOf } from '../backends/last-lines.ts';
import type { GuestLink } from '../guest-client.ts';
import { FIRST_INIT_PATH } from './init.ts';
import { Monitor } from './monitor.ts';
import { baseCommand, type Qemu } from './qemu.ts';
import type { Root } from './root.ts';
import { startTethered } from './tether.ts';
import { toolPath } from './tools.ts';

export const MEMORY_MIB = 1536;

/** In a snapshot's folder. */
export const FILES = { guest: 'guest', memory: 'memory', devices: 'devices' } as const;

const EMULATED_SLOWNESS = 20;
const MONITOR_MS = 120_000;
const EXIT_MS = 5000;

export interface Setup {
  qemu: Qemu;
  root: Root;
  folder: string;
}

export interface Machine {
  link: GuestLink;
  /** Rejects as soon as QEMU ends. */
  control(what: string, work: (monitor: Monitor) => Promise<void>, signal: AbortSignal): Promise<void>;
}

/** A boot writes the memory file. A restore maps it copy-on-write, which is its overlay and dies with it. */
export function commandOf({ qemu, root }: Omit<Setup, 'folder'>, mode: 'boot' | 'restore'): string[] {
  const disk = (path: string): string[] => [
    '-drive',
    `if=virtio,format=raw,readonly=on,file=${path.replaceAll(',', ',,')}`,
  ];
  const memory = `id=ram,size=${MEMORY_MIB}M,mem-path=${FILES.memory},share=${mode === 'boot' ? 'on' : 'off'}`;
  return [
    ...baseCommand(qemu.accelerator),
    ...['-machine', 'q35,memory-backend=ram', '-m', `${MEMORY_MIB}M`, '-object', `memory-backend-file,${memory}`],
    ...['-kernel', root.kernel, '-initrd', root.initrd],
    ...['-append', `root=/dev/vda ro init=${FIRST_INIT_PATH} fsck.mode=skip noresume console=ttyS0 quiet panic=-1`],
    ...[...disk(root.disk), ...disk(FILES.guest), '-device', 'virtio-rng-pci'],
    ...['-chardev', 'socket,id=guest,fd=3', '-device', 'virtio-serial-pci', '-device', 'virtserialport,chardev=guest'],
    ...['-chardev', 'socket,id=monitor,fd=4', '-mon', 'chardev=monitor,mode=control'],
    ...(mode === 'restore' ? ['-incoming', 'defer'] : []),
  ];
}

export function startMachine(setup: Setup, mode: 'boot' | 'restore'): Machine {
  const qemu = startTethered(commandOf(setup, mode), { ending: 'KILL', cwd: setup.folder, env: { PATH: toolPath() } });
  const [guest, control] = qemu.channels;
  const monitor = new Monitor(control);
  const lastLines = lastLinesOf(qemu.stdout, qemu.stderr);
  const lastWords = async (): Promise<string> => {
    const end = await within(EXIT_MS, 'Its exit', qemu.ended).catch(() => null);
    const lines = lastLines().filter((line) => !line.includes('sysrq:'));
    return [end?.failed ? `QEMU ${end.how}` : 'its machine stopped', ...lines].join('; ');
  };
  // Read from the start, since execa discards what nobody reads.
  const fromGuest = guest.pipe(new PassThrough());
  guest.on('close', () => fromGuest.end());
  const slowness = setup.qemu.accelerator === 'kvm' ? 1 : EMULATED_SLOWNESS;
  return {
    link: { toGuest: guest, fromGuest, lastWords, close: qemu.stop, slowness },
    control(what, work, signal) {
      const died = qemu.ended.then(async () => {
        throw new EnvironmentError(`${what} failed: ${await lastWords()}`);
      });
      return within(MONITOR_MS, what, Promise.race([work(monitor), died]), signal);
    },
  };
}
