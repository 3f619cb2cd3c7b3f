import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { chmod, copyFile, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { execa } from 'execa';
import { EnvironmentError } from '../../../src/core/errors.ts';
import { hashJson } from '../../../src/core/hash.ts';
import { ACCOUNT_COMMANDS, IMAGE_PACKAGES } from '../backends/guest-image.ts';
import type { BackendOptions } from '../desktop.ts';
import { GUEST_HOSTNAME, GUEST_MOUNT } from '../guest-layout.ts';
import { FIRST_INIT, FIRST_INIT_PATH } from './init.ts';
import { entryPath, keep } from './store.ts';
import { withScratch } from './tether.ts';
import { requireTools, runTool } from './tools.ts';

/** The slow part: Debian with the desktop's packages, and a kernel. */
export interface Root {
  /** Differs between two builds, since Debian's packages move on. */
  id: string;
  disk: string;
  kernel: string;
  initrd: string;
}

const SUITE = 'bookworm';
const PACKAGES = [...IMAGE_PACKAGES, 'linux-image-cloud-amd64', 'initramfs-tools', 'iproute2'];
const HOSTS = `127.0.0.1 localhost ${GUEST_HOSTNAME}\n`;
const KEYRING = '/usr/share/keyrings/debian-archive-keyring.gpg';
/** The file is sparse. */
const DISK_SIZE = '3G';

const folder = (): string => entryPath('root', hashJson([SUITE, PACKAGES, ACCOUNT_COMMANDS, FIRST_INIT, HOSTS]));

export async function findRoot(): Promise<Root | null> {
  return existsSync(folder()) ? rootIn(folder()) : null;
}

async function rootIn(path: string): Promise<Root> {
  const id = await readFile(join(path, 'id'), 'utf8');
  return { id, disk: join(path, 'disk'), kernel: join(path, 'kernel'), initrd: join(path, 'initrd') };
}

/** `mirror` is the address of a Debian mirror, or a file of apt sources. */
export async function buildRoot(mirror: string | undefined, { say, signal }: BackendOptions): Promise<Root> {
  const mode = await checkHost(mirror);
  say(`Building the virtual machine's Debian ${SUITE} root. This takes a few minutes, once.`);
  await keep(folder(), async (out, scratch) => {
    const [archive, tree] = [join(scratch, 'root.tar'), join(scratch, 'tree')];
    const bootstrap = [
      ...['mmdebstrap', '--variant=minbase', '--architectures=amd64', `--include=${PACKAGES.join(',')}`],
      `--mode=${mode}`,
      `--customize-hook=chroot "$1" sh -ec '${ACCOUNT_COMMANDS}'`,
      ...[SUITE, archive, ...(mirror ? [mirror] : [])],
    ];
    // The users of its namespace must be able to write there, which rules out the cache.
    await withScratch(tmpdir(), async (temporary) => {
      await chmod(temporary, 0o1777);
      await runTool('mmdebstrap', ['env', `TMPDIR=${temporary}`, ...bootstrap], signal, (log) => saySteps(log, say));
    });

    say('  packing the disk');
    await mkdir(tree);
    await runTool('tar', ['tar', '-xpf', archive, '-C', tree, '--no-same-owner', '--exclude=./dev/*'], signal);
    await rm(archive);
    await finishTree(tree, out);
    // So that this user's files are root's on the disk.
    const asRoot = isRoot() ? [] : ['unshare', '--map-root-user'];
    await runTool('mke2fs', [...asRoot, ...diskCommand(tree, join(out, 'disk'), DISK_SIZE)], signal);
  });
  return rootIn(folder());
}

export function diskCommand(tree: string, disk: string, size: string): string[] {
  // The guest's kernel may be older than this mke2fs, and nothing is ever written.
  const features = 'none,extent,filetype,dir_index,sparse_super,large_file';
  return ['mke2fs', '-q', '-t', 'ext4', '-b', '4096', '-O', features, '-d', tree, disk, size];
}

/** Gives mmdebstrap's mode. With `unshare` its mounts are private, so none can be left behind. */
async function checkHost(mirror: string | undefined): Promise<'unshare' | 'root'> {
  await requireTools(['mmdebstrap', 'bash', 'tar', 'mke2fs', ...(isRoot() ? [] : (['unshare', 'newuidmap'] as const))]);
  if (!mirror && !existsSync(KEYRING))
    throw new EnvironmentError("Debian's archive keys are missing. Run: sudo apt-get install debian-archive-keyring");
  const options = { reject: false, timeout: 60_000 };
  const { failed, stderr } = await execa('mmdebstrap', ['--unshare-helper', 'true'], options);
  if (!failed) return 'unshare';
  if (isRoot()) return 'root';
  throw new EnvironmentError(
    `Building the image needs user namespaces, and a range for this user in /etc/subuid and /etc/subgid (${stderr.split('\n')[0]}). ` +
      'Add one with "sudo usermod --add-subuids 100000-165535 --add-subgids 100000-165535 $USER", or use "--backend docker".',
  );
}

function isRoot(): boolean {
  return process.getuid?.() === 0;
}

async function finishTree(tree: string, out: string): Promise<void> {
  const boot = await readdir(join(tree, 'boot'));
  for (const [name, prefix] of Object.entries({ kernel: 'vmlinuz-', initrd: 'initrd.img-' })) {
    const file = boot.find((entry) => entry.startsWith(prefix));
    if (!file) throw new EnvironmentError(`The new root has no /boot/${prefix}*`);
    await copyFile(join(tree, 'boot', file), join(out, name));
  }
  // mmdebstrap copies these from the host.
  for (const name of ['hostname', 'resolv.conf', 'apt/sources.list', 'apt/sources.list.d'])
    await rm(join(tree, 'etc', name), { force: true, recursive: true });
  await writeFile(join(tree, 'etc', 'hosts'), HOSTS);
  await chmod(join(tree, 'etc', 'hosts'), 0o644);
  await mkdir(join(tree, GUEST_MOUNT));
  await writeFile(join(tree, FIRST_INIT_PATH), FIRST_INIT, { mode: 0o755 });
  await writeFile(join(out, 'id'), randomBytes(8).toString('hex'));
}

function saySteps(output: Readable, say: (message: string) => void): void {
  createInterface({ input: output }).on('line', (line) => {
    const step = /^I: ([a-z -]+)\.\.\.$/.exec(line)?.[1];
    if (step) say(`  ${step}`);
  });
}
