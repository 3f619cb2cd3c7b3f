import { constants } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, readFile, realpath, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { EnvironmentError, firstLineOf } from '../../../src/core/errors.ts';
import { cachePath } from '../../../src/host/cache.ts';
import type { Janitor } from './janitor.ts';

export interface Avd {
  name: string;
  folder: string;
  /** The text of NAME.ini. */
  ini: string;
}

// What belongs to one run of the emulator, and names the original's files.
const LEFT_OUT = /^(snapshots|hardware-qemu\.ini|emu-launch-params\.txt|.*\.lock)$/;

export async function findAvd(name: string): Promise<Avd> {
  const known: string[] = [];
  for (const home of avdHomes()) {
    const files = await readdir(home).catch((): string[] => []);
    known.push(...files.filter((file) => file.endsWith('.ini')).map((file) => basename(file, '.ini')));
    if (!files.includes(`${name}.ini`)) continue;
    const ini = await readFile(join(home, `${name}.ini`), 'utf8');
    const folder = resolve(home, /^path\s*=\s*(.*\S)/m.exec(ini)?.[1] ?? `${name}.avd`);
    if (await isRunning(folder)) {
      throw new EnvironmentError(`The AVD ${name} is running. Close it, or give --device its serial.`);
    }
    return { name, folder, ini };
  }
  const others = known.length > 0 ? `There are: ${[...new Set(known)].join(', ')}.` : 'There is none.';
  throw new EnvironmentError(
    `There is no AVD called ${JSON.stringify(name)}. ${others} Make one with "avdmanager create avd", or set ANDROID_AVD_HOME.`,
  );
}

/** Returns a home for AVDs that holds a copy of this one. With `-read-only`, the emulator would refuse snapshots. */
export async function copyAvd({ name, folder, ini }: Avd, janitor: Janitor, signal: AbortSignal): Promise<string> {
  await mkdir(cachePath('avd'), { recursive: true });
  const home = await mkdtemp(cachePath('avd', 'copy-'));
  janitor.later({ remove: home });
  const copy = join(home, `${name}.avd`);
  try {
    const source = await realpath(folder);
    const filter = (path: string): boolean => !signal.aborted && (path === source || !LEFT_OUT.test(basename(path)));
    await cp(source, copy, { recursive: true, dereference: true, mode: constants.COPYFILE_FICLONE, filter });
    const config = await readFile(join(copy, 'config.ini'), 'utf8');
    await writeFile(join(copy, 'config.ini'), config.split(folder).join(copy));
    await writeFile(join(home, `${name}.ini`), `path=${copy}\n${ini.replace(/^path(\.rel)?\s*=.*\n?/gm, '')}`);
  } catch (error) {
    signal.throwIfAborted();
    throw new EnvironmentError(
      `The AVD ${name} could not be copied: ${firstLineOf(error)}. If the disk is full, set TROMPE_CACHE to a folder on another.`,
      { cause: error },
    );
  }
  signal.throwIfAborted();
  return home;
}

function avdHomes(): string[] {
  const { ANDROID_AVD_HOME, ANDROID_USER_HOME, ANDROID_EMULATOR_HOME, XDG_CONFIG_HOME } = process.env;
  const configured = XDG_CONFIG_HOME && join(XDG_CONFIG_HOME, '.android');
  const parents = [ANDROID_USER_HOME, ANDROID_EMULATOR_HOME, join(homedir(), '.android'), configured];
  return [ANDROID_AVD_HOME, ...parents.map((parent) => parent && join(parent, 'avd'))].flatMap((home) => home || []);
}

/** A disk that is being written would be copied torn. The lock holds the emulator's process id, and may be stale. */
async function isRunning(folder: string): Promise<boolean> {
  const lock = join(folder, 'hardware-qemu.ini.lock');
  try {
    const pid = Number.parseInt(await readFile(process.platform === 'win32' ? join(lock, 'pid') : lock, 'utf8'), 10);
    return pid > 0 && process.kill(pid, 0);
  } catch {
    return false;
  }
}
