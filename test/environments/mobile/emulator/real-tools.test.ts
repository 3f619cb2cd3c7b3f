import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { Phone } from '../../../../environments/mobile/client/phone.ts';
import { Adb } from '../../../../environments/mobile/emulator/adb.ts';
import { joinAdb } from '../../../../environments/mobile/emulator/adb-server.ts';
import { Janitor } from '../../../../environments/mobile/emulator/janitor.ts';
import { freePort } from '../../../../environments/mobile/emulator/ports.ts';
import { findSdk } from '../../../../environments/mobile/emulator/sdk.ts';
import { aPhoneTask, open, setEnv, standInSdk } from '../../../support/android.ts';
import { EVENTUALLY, startOwner } from '../../../support/owner.ts';
import { descendantsOf, survivorsOf } from '../../../support/processes.ts';
import { scratchFolders, signal } from '../../../support/values.ts';

const newFolder = scratchFolders();
const DEBIAN_SDK = '/usr/lib/android-sdk';
const NO_ADB = 'Debian\'s adb is not installed ("apt install adb")';

/** Debian's adb, kept from every real device. Returns a finder of what was started since, daemons included. */
async function realAdb(context) {
  if (!existsSync(`${DEBIAN_SDK}/platform-tools/adb`)) {
    if (process.env.CI) throw new Error(NO_ADB);
    context.skip(NO_ADB);
  }
  const home = newFolder();
  const blind = { ADB_USB: '0', ADB_EMU: '0', ADB_MDNS: '0' };
  setEnv({ ...blind, HOME: home, ANDROID_HOME: DEBIAN_SDK, ANDROID_ADB_SERVER_PORT: String(await freePort()) });
  const isOurs = (pid) => {
    try {
      return readFileSync(`/proc/${pid}/environ`, 'utf8').includes(`HOME=${home}\0`);
    } catch {
      return false;
    }
  };
  return () => readdirSync('/proc').filter((name) => /^\d+$/.test(name) && isOurs(name));
}

test('with real adb and no device, the fix is given and no process is left', async (context) => {
  const running = await realAdb(context);
  await expect(open()).rejects.toThrow(/No Android emulator is running \(adb sees no device\).*--device avd:NAME/);
  expect(running()).toEqual([]);
});

test('a real adb server that ran before is used, and left running', async (context) => {
  const running = await realAdb(context);
  const janitor = new Janitor();
  onTestFinished(() => janitor.close());
  const { adb } = await joinAdb(findSdk(), janitor, signal);
  const before = running();
  setEnv({ ANDROID_ADB_SERVER_PORT: String(adb.port) });
  await expect(open()).rejects.toThrow(/No Android emulator is running/);
  expect(before).toHaveLength(2);
  expect(running()).toEqual(before);
});

test('real adb ends when Trompe is killed, and a late command does not start it again', async (context) => {
  const running = await realAdb(context);
  const owner = await startOwner(`
    const load = (name) => import('./environments/mobile/emulator/' + name + '.js');
    const [{ joinAdb }, { Janitor }, { findSdk }] = await Promise.all(['adb-server', 'janitor', 'sdk'].map(load));
    console.log(String((await joinAdb(findSdk(), new Janitor(), signal)).adb.port));`);
  expect(running()).toHaveLength(3);
  owner.killGroup();
  await expect.poll(running, EVENTUALLY).toEqual([]);
  await expect(new Adb(findSdk().adb, Number(owner.said)).run(['devices'], signal)).rejects.toThrow(/cannot connect/);
  expect(running()).toEqual([]);
});

test('real Appium loads the real driver, which takes our capabilities, and is started again once lost', async () => {
  const sdk = await standInSdk(newFolder());
  const backend = await open();
  expect(backend.versions.driver).toMatch(/^uiautomator2 \d+\./);
  const first = await backend.lease(aPhoneTask(), signal);
  process.kill(descendantsOf(process.pid).find(({ command }) => command.includes('appium-main')).pid, 'SIGKILL');
  await expect(Phone.connect(first, signal)).rejects.toThrow(/Appium server ended|Opening a session failed/);
  await expect.poll(() => first.lost.aborted, EVENTUALLY).toBe(true);
  await first.release();

  const second = await backend.lease(aPhoneTask(), signal);
  // As far as the driver can get without Android: it asks our adb for the device.
  sdk.write('devices', 'emulator-5556\tdevice\n');
  await expect(Phone.connect(second, signal)).rejects.toThrow(/emulator-5554 was not in the list of connected devices/);
  expect(sdk.log('adb').at(-1)).toBe(`-H 127.0.0.1 -P ${process.env.ANDROID_ADB_SERVER_PORT} devices`);
  const started = descendantsOf(process.pid);
  await backend.close();
  expect(survivorsOf(started)).toEqual([]);
});
