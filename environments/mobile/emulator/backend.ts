import type { BackendOptions } from '../../../src/core/environment.ts';
import { EnvironmentError } from '../../../src/core/errors.ts';
import type { OpenMobileBackend } from '../backend.ts';
import type { Adb } from './adb.ts';
import { joinAdb } from './adb-server.ts';
import { type AppiumSource, ownAppium, parseAppiumUrl, usersAppium } from './appium.ts';
import { chooseAttached } from './attached.ts';
import { startAvd } from './avd.ts';
import { readFacts } from './facts.ts';
import { Janitor } from './janitor.ts';
import { lender } from './lease.ts';
import type { Reset } from './prepare.ts';
import { findSdk, type Sdk } from './sdk.ts';
import { BOOT_MS, type OwnEmulator, saveSnapshot, waitForAndroid } from './snapshot.ts';

const RESETS: Record<Reset, { name: string; note: string }> = {
  snapshot: { name: 'snapshot', note: 'The emulator reaches the internet, and so can the agent.' },
  clear: {
    name: 'app data cleared',
    note: "Before each episode, the data of the task's app (or of Chrome) is erased on the emulator. Whatever else an agent changes there stays, and it reaches the internet.",
  },
  stop: {
    name: 'app stopped, data kept',
    note: "This is a physical device. Trompe erases no app's data on it, unless a task's set-up says so. The agent can use all of its apps, accounts and network, and the run folder keeps what its screen shows.",
  },
};

export const openEmulator: OpenMobileBackend = async (options) => {
  const { signal, device } = options;
  const url = options.appiumUrl === undefined ? undefined : parseAppiumUrl(options.appiumUrl);
  const sdk = findSdk();
  const janitor = new Janitor();
  let emulator: OwnEmulator | undefined;
  let appium: AppiumSource | undefined;
  const close = async (): Promise<void> => {
    await appium?.close();
    await janitor.close();
    await emulator?.close?.();
  };

  try {
    appium = url && (await usersAppium(url, signal));
    const server = await joinAdb(sdk, janitor, signal);
    emulator = await startEmulator({ sdk, adb: server.adb, janitor }, options);
    if (emulator) await waitForAndroid(emulator, BOOT_MS, signal);
    const adb = emulator?.adb ?? (await chooseAttached(server, device, signal));
    const { kind, android, screen } = await readFacts(adb.shell(signal));
    // adb calls whatever answers on an emulator's port an emulator, such as a phone behind a tunnel.
    if (kind === 'physical' && device === undefined) {
      throw new EnvironmentError(`${adb.serial} is not an emulator. To use it, name it with --device ${adb.serial}.`);
    }
    if (emulator) await saveSnapshot(emulator, signal);
    appium ??= await ownAppium(sdk, signal);

    const reset = emulator ? 'snapshot' : kind === 'emulator' ? 'clear' : 'stop';
    return {
      screen,
      versions: { device: kind, android, reset: RESETS[reset].name, ...appium.versions, ...emulator?.versions },
      notes: [RESETS[reset].note],
      capacity: 1,
      repeatable: false,
      lease: lender({ adb, emulator, reset, appium, janitor }),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
};

/** Undefined when the device is one that runs already. */
async function startEmulator(
  tools: { sdk: Sdk; adb: Adb; janitor: Janitor },
  options: BackendOptions,
): Promise<OwnEmulator | undefined> {
  const { device = '' } = options;
  if (device.startsWith('avd:')) return startAvd(device.slice('avd:'.length), tools, options);
  if (!/^docker(:|$)/.test(device)) return undefined;
  const { startEmulatorContainer } = await import('./container.ts');
  return startEmulatorContainer({ image: device.slice('docker:'.length) || undefined }, tools, options);
}
