import { within } from '../../../src/core/deadline.ts';
import type { MobileTask } from '../../../src/core/schema/mobile-task.ts';
import { LOOPBACK } from '../../../src/host/loopback.ts';
import type { Device, MobileBackend } from '../backend.ts';
import type { Adb } from './adb.ts';
import { type AppiumSource, capabilitiesFor } from './appium.ts';
import type { Janitor } from './janitor.ts';
import { prepare, type Reset } from './prepare.ts';
import { loadSnapshot, type OwnEmulator } from './snapshot.ts';

interface Parts {
  adb: Adb;
  emulator: OwnEmulator | undefined;
  reset: Reset;
  appium: AppiumSource;
  janitor: Janitor;
}

const TURN_MS = 24 * 3600_000;

/** Lends the one device to one episode at a time, in the order of asking. */
export function lender(parts: Parts): MobileBackend['lease'] {
  let queue: Promise<unknown> = Promise.resolve();
  return async (task, signal) => {
    const turn = queue;
    let handOn = (): void => {};
    const mine = new Promise<void>((resolve) => {
      handOn = resolve;
    });
    queue = turn.then(() => mine);

    const chores: (() => Promise<void>)[] = [];
    const afterwards = (...args: string[]): void => void chores.push(parts.janitor.later(parts.adb.chore(...args)));
    const release = async (): Promise<void> => {
      for (const chore of [...chores].reverse()) await chore();
      handOn();
    };
    try {
      await within(TURN_MS, 'Waiting for the device', turn, signal);
      return { ...(await makeReady(parts, task, afterwards, signal)), release };
    } catch (error) {
      await release();
      throw error;
    }
  };
}

async function makeReady(
  { adb, emulator, reset, appium }: Parts,
  task: MobileTask,
  afterwards: (...args: string[]) => void,
  signal: AbortSignal,
): Promise<Omit<Device, 'release'>> {
  if (emulator) await loadSnapshot(emulator, signal);
  await prepare(adb.shell(signal), task, reset, (script) => afterwards('shell', script));
  const { url, lost } = await appium.get(signal);
  const capabilities = await capabilitiesFor(adb, appium);
  // A session that ends well has removed it by then.
  if (appium.local) afterwards('forward', '--remove', `tcp:${capabilities['appium:systemPort']}`);
  return {
    appiumUrl: url,
    capabilities,
    lost,
    async reach(port, signal) {
      afterwards('reverse', '--remove', `tcp:${port}`);
      await adb.run(['reverse', `tcp:${port}`, `tcp:${port}`], signal);
      return `http://${LOOPBACK}:${port}`;
    },
  };
}
