import { constants } from 'node:fs';
import { access, readFile, rm, writeFile } from 'node:fs/promises';
import { execa } from 'execa';
import { within } from '../../../src/core/deadline.ts';
import { EnvironmentError } from '../../../src/core/errors.ts';
import { cachePath } from '../../../src/host/cache.ts';
import { lastLinesOf } from '../backends/last-lines.ts';
import { startTethered } from './tether.ts';
import { requireTools, toolPath } from './tools.ts';

const QEMU = 'qemu-system-x86_64';
const PROBE_MS = 10_000;

const failurePath = (): string => cachePath('vm', 'kvm-failed');

/** A snapshot is good only for the very same. */
export interface Qemu {
  version: string;
  accelerator: 'kvm' | 'tcg';
  /** With KVM, the guest sees the host's processor. */
  processor?: string;
  /** Why it is not KVM. */
  emulatedBecause?: string;
}

export function baseCommand(accelerator: Qemu['accelerator']): string[] {
  return [
    ...[QEMU, '-nodefaults', '-no-user-config', '-no-reboot', '-display', 'none', '-nic', 'none', '-serial', 'stdio'],
    ...['-accel', accelerator, '-cpu', accelerator === 'kvm' ? 'host' : 'qemu64'],
  ];
}

export async function findQemu(kernel: string, signal: AbortSignal): Promise<Qemu> {
  await requireTools([QEMU]);
  const options = { env: { PATH: toolPath() }, reject: false, timeout: 60_000 };
  const { stdout, stderr } = await execa(QEMU, ['--version'], options);
  const version = /version (.+)/.exec(stdout)?.[1];
  if (!version) throw new EnvironmentError(`${QEMU} does not start: ${stderr.split('\n')[0]}`);
  const emulatedBecause = await kvmProblem(kernel, signal);
  if (emulatedBecause) return { version, accelerator: 'tcg', emulatedBecause };
  const processor = (await readFile('/proc/cpuinfo', 'utf8')).match(/^(model name|flags).*/gm)?.slice(0, 2);
  return { version, accelerator: 'kvm', processor: processor?.join() };
}

async function kvmProblem(kernel: string, signal: AbortSignal): Promise<string | undefined> {
  if (process.arch !== 'x64') return 'this processor is not x86-64';
  try {
    await access('/dev/kvm', constants.R_OK | constants.W_OK);
  } catch (error) {
    if (Object(error).code === 'ENOENT') return 'there is no /dev/kvm';
    return 'this user may not open /dev/kvm ("sudo usermod -aG kvm $USER" allows it)';
  }
  // A failure takes the whole deadline to find, so it stands until the machine restarts.
  const boot = await readFile('/proc/sys/kernel/random/boot_id', 'utf8');
  if (boot !== (await readFile(failurePath(), 'utf8').catch(() => null))) {
    if (await kvmBoots(kernel, signal)) return undefined;
    await writeFile(failurePath(), boot);
  }
  return 'KVM did not boot a kernel when it was tried';
}

export function forgetKvmFailure(): Promise<void> {
  return rm(failurePath(), { force: true });
}

/** Inside another virtual machine, /dev/kvm may open and still hang. So this boots the kernel, up to its missing root. */
async function kvmBoots(kernel: string, signal: AbortSignal): Promise<boolean> {
  const boot = ['-machine', 'q35', '-m', '256', '-kernel', kernel, '-append', 'console=ttyS0 quiet panic=-1'];
  const probe = startTethered([...baseCommand('kvm'), ...boot], { ending: 'KILL', env: { PATH: toolPath() } });
  const lastLines = lastLinesOf(probe.stdout, probe.stderr);
  await within(PROBE_MS, 'The probe', probe.ended, signal).catch(() => {});
  await probe.stop();
  signal.throwIfAborted();
  return lastLines(100).some((line) => line.includes('Unable to mount root'));
}
