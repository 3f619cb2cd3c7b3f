import { existsSync } from 'node:fs';
import type { BackendOptions } from '../../../src/core/environment.ts';
import { EnvironmentError } from '../../../src/core/errors.ts';
import type { Adb } from './adb.ts';
import { copyAvd, findAvd } from './avd-copy.ts';
import type { Janitor } from './janitor.ts';
import { isFree } from './ports.ts';
import type { Sdk } from './sdk.ts';
import { CONSOLE_MS, type OwnEmulator } from './snapshot.ts';

// The even ports in which adb looks for emulators. Each also takes the next one.
const CONSOLE_PORTS = { first: 5554, last: 5584 };

// A cold boot, and nothing saved on exit. Snapshots by name still work.
const FLAGS = [
  ...['-no-window', '-no-audio', '-no-boot-anim', '-no-snapshot-load', '-no-snapshot-save'],
  ...['-gpu', 'swiftshader_indirect', '-camera-back', 'none', '-camera-front', 'none'],
];

/** Starts a copy of the AVD, so that the AVD itself is only read. The janitor ends it and removes the copy. */
export async function startAvd(
  name: string,
  { sdk, adb: server, janitor }: { sdk: Sdk; adb: Adb; janitor: Janitor },
  { say, signal }: BackendOptions,
): Promise<OwnEmulator> {
  if (!existsSync(sdk.emulator)) {
    throw new EnvironmentError(`The Android SDK at ${sdk.root} has no emulator. Run "sdkmanager emulator".`);
  }
  const avd = await findAvd(name);
  say(`Booting a copy of the AVD ${name}.`);
  const home = await copyAvd(avd, janitor, signal);
  const port = await freeConsolePort();
  const { ending } = janitor.start(sdk.emulator, ['-avd', name, '-port', String(port), ...FLAGS], {
    ANDROID_HOME: sdk.root,
    ANDROID_SDK_ROOT: sdk.root,
    ANDROID_AVD_HOME: home,
    ANDROID_ADB_SERVER_PORT: String(server.port),
  });
  const adb = server.on(`emulator-${port}`);
  return {
    adb,
    versions: {},
    ending,
    console: async (words, signal) => (await adb.run(['emu', ...words], signal, CONSOLE_MS)).stdout,
  };
}

/** From the top, since an emulator that the user starts meanwhile takes the lowest. */
async function freeConsolePort(): Promise<number> {
  for (let port = CONSOLE_PORTS.last; port >= CONSOLE_PORTS.first; port -= 2) {
    if ((await isFree(port)) && (await isFree(port + 1))) return port;
  }
  throw new EnvironmentError(
    `No port from ${CONSOLE_PORTS.first} to ${CONSOLE_PORTS.last} is free. Close an emulator.`,
  );
}
