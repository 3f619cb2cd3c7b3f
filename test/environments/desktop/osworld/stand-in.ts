import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { execa, execaSync } from 'execa';
import which from 'which';
import { within } from '../../../../src/core/deadline.ts';
import { listenOnLoopback } from '../../../../src/host/loopback.ts';

const PYTHON = process.env.TROMPE_TEST_PYTHON;
const PROGRAMS = ['bwrap', 'Xvfb', 'openbox', 'dbus-run-session', 'wmctrl'];
const MODULES = `
import gi, importlib.util, PIL, Xlib
gi.require_version("Gtk", "3.0"); gi.require_version("Atspi", "2.0")
assert importlib.util.find_spec("pyautogui"), "No module named 'pyautogui'"`;

// Xvfb writes its display's number once it takes clients.
const START = `
mkdir /tmp/.X11-unix; touch ~/.Xauthority; mkfifo /tmp/display
Xvfb :0 -screen 0 1280x720x24 -nolisten tcp -noreset -displayfd 3 3>/tmp/display &
read number </tmp/display
exec dbus-run-session python /stand-in.py /door/socket`;

/** The system's programs to read, and none of its other files, processes or network. */
function confinement() {
  const venv = dirname(dirname(PYTHON));
  const shared = ['/usr', '/bin', '/sbin', '/lib', '/lib64', '/var/cache/fontconfig'].concat(
    ['alternatives', 'fonts', 'xdg', 'passwd', 'group', 'ld.so.cache', 'machine-id'].map((name) => `/etc/${name}`),
  );
  const variables = { HOME: '/home/user', PATH: `${venv}/bin:/usr/bin:/bin`, DISPLAY: ':0', LANG: 'C.UTF-8' };
  return [
    ...['--unshare-all', '--die-with-parent', '--new-session', '--cap-drop', 'ALL', '--clearenv'],
    ...['--proc', '/proc', '--dev', '/dev', '--tmpfs', '/tmp', '--tmpfs', '/home/user', '--chdir', '/home/user'],
    ...[...shared, venv].flatMap((path) => ['--ro-bind-try', path, path]),
    ...Object.entries(variables).flatMap((variable) => ['--setenv', ...variable]),
  ];
}

function whatIsMissing() {
  if (!PYTHON || !existsSync(PYTHON))
    return 'TROMPE_TEST_PYTHON does not name a Python with pyautogui: see docs/osworld.md';
  const absent = PROGRAMS.filter((name) => !which.sync(name, { nothrow: true }));
  if (absent.length > 0) return `${absent.join(', ')} is not installed`;
  const { failed, stderr } = execaSync('bwrap', [...confinement(), 'python', '-c', MODULES], { reject: false });
  return failed ? stderr.trim().split('\n').at(-1) : null;
}

const missing = whatIsMissing();

/** Why the stand-in cannot run here, or null. */
export const NO_STAND_IN = missing && `OSWorld's stand-in cannot run: ${missing}`;

/** In CI, the lack of it is a failure. */
export function needStandIn({ skip }) {
  if (NO_STAND_IN && process.env.CI) throw new Error(NO_STAND_IN);
  if (NO_STAND_IN) skip(NO_STAND_IN);
}

/** A desktop behind OSWorld's routes. It has no network, so a port on loopback is passed through to its socket. */
export async function startStandIn(): Promise<{ url: string; close(): Promise<void> }> {
  const door = mkdtempSync(join(tmpdir(), 'trompe-osworld-'));
  const program = fileURLToPath(new URL('stand-in.py', import.meta.url));
  const own = ['--bind', door, '/door', '--ro-bind', program, '/stand-in.py'];
  const machine = execa('bwrap', [...confinement(), ...own, 'sh', '-c', START], { reject: false, stdin: 'ignore' });
  const listening = await listenOnLoopback(
    createServer((outer) => {
      const inner = connect(join(door, 'socket')).on('error', () => outer.destroy());
      outer.on('error', () => inner.destroy()).pipe(inner);
      inner.pipe(outer);
    }),
  );
  const close = async () => {
    await listening.close();
    machine.kill('SIGKILL');
    await machine;
    rmSync(door, { recursive: true, force: true });
  };
  const ready = new Promise((resolve, reject) => {
    createInterface({ input: machine.stdout }).on('line', (line) => line === 'ready' && resolve(line));
    machine.then(({ stderr }) => reject(new Error(`The stand-in ended: ${stderr}`)));
  });
  await within(60_000, 'Starting the stand-in', ready).catch((error) => close().then(() => Promise.reject(error)));
  return { url: `http://127.0.0.1:${listening.port}`, close };
}
