import { existsSync, lstatSync, readlinkSync } from 'node:fs';
import { execa } from 'execa';
import { EnvironmentError } from '../../../src/core/errors.ts';
import { HOME, type OpenBackend, SCREEN } from '../desktop.ts';
import type { GuestLink } from '../guest-client.ts';
import { joinGuest } from '../guest-desktop.ts';
import { GUEST_FOLDER } from '../guest-files.ts';
import { GUEST_HOSTNAME, GUEST_MOUNT, GUEST_PROGRAM, GUEST_USER } from '../guest-layout.ts';
import { sandboxProblem, sandboxVersions } from './sandbox-health.ts';

const OPTIONS_FD = 3;
const NODE = '/opt/node';
const SCRATCH_BYTES = String(1024 ** 3);
const { name, id } = GUEST_USER;

const MADE_FILES: Record<string, string> = {
  '/etc/passwd': `root:x:0:0::/root:/usr/sbin/nologin\n${name}:x:${id}:${id}::${HOME}:/bin/bash\n`,
  '/etc/group': `root:x:0:\n${name}:x:${id}:\n`,
  '/etc/machine-id': '5f1c0d6e2b7a4c39a8e4d2b6c7f01935\n',
  '/etc/hosts': `127.0.0.1 localhost ${GUEST_HOSTNAME}\n`,
};

/** Installed programs are all that the sandbox gets of this machine. What a person put under /usr stays hidden. */
function systemMounts(): string[] {
  const mirrored = ['/bin', '/sbin', '/lib', '/lib64'].filter(existsSync);
  return [
    ...['--ro-bind', '/usr', '/usr'],
    ...['/usr/local', '/usr/src'].filter(existsSync).flatMap((path) => ['--tmpfs', path, '--remount-ro', path]),
    ...mirrored.flatMap((path) =>
      lstatSync(path).isSymbolicLink() ? ['--symlink', readlinkSync(path), path] : ['--ro-bind', path, path],
    ),
    ...['/etc/alternatives', '/etc/ld.so.cache'].flatMap((path) => ['--ro-bind-try', path, path]),
  ];
}

function sandboxOptions(): string[] {
  return [
    ...['--unshare-all', '--unshare-user', '--uid', `${id}`, '--gid', `${id}`, '--hostname', GUEST_HOSTNAME],
    ...['--die-with-parent', '--new-session', '--clearenv', '--cap-drop', 'ALL'],
    ...systemMounts(),
    ...Object.keys(MADE_FILES).flatMap((path, index) => ['--ro-bind-data', `${OPTIONS_FD + 1 + index}`, path]),
    ...['--ro-bind', GUEST_FOLDER, GUEST_MOUNT, '--ro-bind', process.execPath, NODE],
    // Started by root, it would otherwise own the kernel's settings.
    ...['--proc', '/proc', '--remount-ro', '/proc', '--dev', '/dev'],
    ...['/tmp', HOME].flatMap((path) => ['--size', SCRATCH_BYTES, '--tmpfs', path]),
    ...['--remount-ro', '/', '--chdir', HOME],
  ];
}

function startGuest(): GuestLink {
  // On the command line, the options would show this machine's paths to "ps" inside.
  const texts = [sandboxOptions().join('\0'), ...Object.values(MADE_FILES)];
  const child = execa('/usr/bin/bwrap', ['--args', `${OPTIONS_FD}`, NODE, GUEST_PROGRAM], {
    stdio: ['pipe', 'pipe', 'pipe', ...texts.map((text) => new TextEncoder().encode(text))],
    // Its first process can be read from inside, and with it any key in these variables.
    extendEnv: false,
    env: {},
    // Or Ctrl-C would reach it first, and an interrupted episode would look like a broken one.
    detached: true,
    buffer: false,
    reject: false,
  });
  let errors = '';
  child.stderr.on('data', (text) => {
    errors = `${errors}${text}`.slice(-400);
  });
  return {
    toGuest: child.stdin,
    fromGuest: child.stdout,
    async lastWords() {
      const { exitCode, signal } = await child;
      return errors.trim() || `its guest stopped (${signal ?? `status ${exitCode}`})`;
    },
    async close() {
      child.kill('SIGKILL');
      await child;
    },
  };
}

export const openSandbox: OpenBackend = async () => {
  const problem = await sandboxProblem();
  if (problem) throw new EnvironmentError(`${problem.detail} ${problem.fix}`);
  return {
    screen: SCREEN,
    versions: await sandboxVersions(),
    capacity: Number.POSITIVE_INFINITY,
    repeatable: true,
    start: (signal) => joinGuest(startGuest(), signal),
    close: async () => {},
  };
};
