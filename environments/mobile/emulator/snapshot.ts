import { EnvironmentError, messageOf } from '../../../src/core/errors.ts';
import { askTool, runScript, runTool } from '../device-shell.ts';
import type { Adb } from './adb.ts';
import { until } from './waiting.ts';

/** An emulator that Trompe started, and so may roll back. */
export interface OwnEmulator {
  adb: Adb;
  versions: Record<string, string>;
  /** Sends a command to the emulator's console, and gives its answer. */
  console(words: string[], signal: AbortSignal): Promise<string>;
  /** For one that adb does not find again by itself. */
  reconnect?(signal: AbortSignal): Promise<void>;
  /** Once it has ended: how. */
  ending(): string | undefined;
  /** What the janitor does not do. It never rejects. */
  close?(): Promise<void>;
}

export const BOOT_MS = 10 * 60_000;
export const CONSOLE_MS = 120_000;
const RESUME_MS = 120_000;
const SNAPSHOT = 'trompe-clean';
const USED = '/data/local/tmp/trompe-used';

export async function waitForAndroid(emulator: OwnEmulator, milliseconds: number, signal: AbortSignal): Promise<void> {
  let last = 'it is still booting';
  const isUp = async (): Promise<boolean> => {
    requireAlive(emulator);
    try {
      await emulator.reconnect?.(signal);
      return (await askTool(emulator.adb.shell(signal), 'getprop', 'sys.boot_completed')) === '1';
    } catch (error) {
      signal.throwIfAborted();
      last = messageOf(error);
      return false;
    }
  };
  if (!(await until(isUp, milliseconds, signal))) {
    throw new EnvironmentError(`The emulator was not ready after ${milliseconds / 1000} s: ${last}`);
  }
}

export function requireAlive(emulator: Pick<OwnEmulator, 'ending'>): void {
  const ending = emulator.ending();
  if (ending) throw new EnvironmentError(`The emulator is not running: ${ending}`);
}

export async function saveSnapshot(emulator: OwnEmulator, signal: AbortSignal): Promise<void> {
  await runTool(emulator.adb.shell(signal), 'rm', '-f', USED);
  await snapshot(emulator, 'save', signal);
  await runTool(emulator.adb.shell(signal), 'touch', USED);
}

/** A file that was made after the snapshot must be gone, whatever the console says. */
export async function loadSnapshot(emulator: OwnEmulator, signal: AbortSignal): Promise<void> {
  await snapshot(emulator, 'load', signal);
  const { stdout } = await runScript(emulator.adb.shell(signal), `test -e ${USED} || { touch ${USED} && echo clean; }`);
  if (stdout !== 'clean') throw refusal('load', 'a file from after it is still there');
}

async function snapshot(emulator: OwnEmulator, verb: 'save' | 'load', signal: AbortSignal): Promise<void> {
  requireAlive(emulator);
  // adb ends with status 0 also when the console answers KO.
  const answer = (await emulator.console(['avd', 'snapshot', verb, SNAPSHOT], signal)).trim();
  if (/^KO/m.test(answer) || !/^OK\s*$/m.test(answer)) throw refusal(verb, answer.slice(0, 300) || 'no answer');
  await waitForAndroid(emulator, RESUME_MS, signal);
}

function refusal(verb: string, reason: string): EnvironmentError {
  return new EnvironmentError(
    `The emulator did not ${verb} its snapshot (${reason}). Free some disk space, or start the emulator yourself and name its serial, for a reset by clearing app data.`,
  );
}
