import { readdirSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { freePort } from '../../../../environments/mobile/emulator/ports.ts';
import { EnvironmentError, InputError } from '../../../../src/core/errors.ts';
import { aPhoneTask, open, setEnv, standInAppium, standInSdk, usersAdbServer } from '../../../support/android.ts';
import { EVENTUALLY, startOwner } from '../../../support/owner.ts';
import { descendantsOf, survivorsOf } from '../../../support/processes.ts';
import { scratchFolders, signal } from '../../../support/values.ts';

const newFolder = scratchFolders();
const PHONE = 'R58M12ABCDE';
const SETTINGS = aPhoneTask({ app: 'com.android.settings' });

async function standIns(state) {
  const sdk = await standInSdk(newFolder(), state);
  const { url } = await standInAppium(sdk);
  return { sdk, url, start: (device) => open({ device, appiumUrl: url }) };
}

describe('the choice of a device', () => {
  test('falls on the one emulator, and passes over a phone', async () => {
    const { start } = await standIns({ devices: { [PHONE]: 'device', 'emulator-5556': 'device' } });
    const backend = await start();
    expect(backend).toMatchObject({
      screen: { width: 1080, height: 2400 },
      versions: { device: 'emulator', android: '13 (API 33)', reset: 'app data cleared' },
      capacity: 1,
    });
    expect((await backend.lease(SETTINGS, signal)).capabilities['appium:udid']).toBe('emulator-5556');
  });

  test.each([
    [{ devices: { [PHONE]: 'device' } }, undefined, /No Android emulator is running.*--device SERIAL/],
    [{ devices: { 'emulator-5554': 'device', 'emulator-5556': 'offline' } }, undefined, /emulator-5554, emulator-5556/],
    [{ devices: { 'emulator-5554': 'offline' } }, undefined, /not ready \(offline\)/],
    [{ physical: true }, undefined, /emulator-5554 is not an emulator/],
    [{ devices: { [PHONE]: 'unauthorized' } }, PHONE, /allow USB debugging/],
    [{ devices: { [PHONE]: 'no permissions (user not in plugdev); see [link]' } }, PHONE, /udev rule/],
    [{}, 'other', /other is not connected \(adb sees emulator-5554\)/],
    [{}, 'avd:Pixle', /no AVD called "Pixle". There are: Pixel\./],
  ])('among %j, given %s, is refused with the fix', async (state, device, message) => {
    const { sdk, start } = await standIns(state);
    await expect(start(device)).rejects.toThrow(message);
    expect(sdk.log('tools').filter((line) => !/^(getprop|wm)/.test(line))).toEqual([]);
    expect(descendantsOf(process.pid)).toEqual([]);
  });

  test('needs an SDK with adb', async () => {
    setEnv({ ANDROID_HOME: newFolder() });
    await expect(open()).rejects.toThrow(/has no platform-tools\/adb. Run "sdkmanager/);
    setEnv({ ANDROID_HOME: '', ANDROID_SDK_ROOT: '', PATH: newFolder(), HOME: newFolder() });
    await expect(open()).rejects.toThrow(/No Android SDK was found.*ANDROID_HOME/);
  });

  test("sends nothing to the user's adb server of another version, which adb would kill", async () => {
    const { sdk, start } = await standIns();
    setEnv({ ANDROID_ADB_SERVER_PORT: String(await usersAdbServer('0028')) });
    await expect(start()).rejects.toThrow(/not an adb server of the version/);
    expect(sdk.log('adb')).toEqual([expect.stringMatching(/ version$/)]);
  });
});

describe('a running device', () => {
  test('has Chrome cleared and its first run skipped, and is left as it was found', async () => {
    const { sdk, start } = await standIns();
    sdk.write('device/settings/system.screen_off_timeout', '30000\n');
    sdk.write('device/settings/secure.default_input_method', 'com.example/.Keys\n');
    const backend = await start();
    const device = await backend.lease(aPhoneTask(), signal);
    expect(await device.reach(4321, signal)).toBe('http://127.0.0.1:4321');
    expect(sdk.read('reversed/tcp:4321')).toBe('tcp:4321\n');
    expect(sdk.log('tools')).toEqual(
      expect.arrayContaining(['pm|clear|com.android.chrome', 'am|set-debug-app|--persistent|com.android.chrome']),
    );
    expect(sdk.read('device/tmp/chrome-command-line')).toMatch(/^_ --disable-fre /);
    expect(sdk.read('device/settings/system.screen_off_timeout')).toBe('1800000\n');

    await device.release();
    expect([...readdirSync(sdk.path('reversed')), ...readdirSync(sdk.path('device/tmp'))]).toEqual([]);
    expect(readdirSync(sdk.path('device/settings'))).toHaveLength(2);
    expect(sdk.read('device/settings/system.screen_off_timeout')).toBe('30000\n');
    expect(sdk.log('tools')).toEqual(expect.arrayContaining(['am|clear-debug-app', 'ime|set|com.example/.Keys']));
    await backend.close();
    expect(sdk.read('adb.log')).not.toMatch(/kill-server|nodaemon| emu /);
  });

  test("that is a phone loses no data, and its serial stays out of the run's records", async () => {
    const { sdk, start } = await standIns({ devices: { [PHONE]: 'device' }, physical: true });
    const backend = await start(PHONE);
    for (const task of [aPhoneTask(), SETTINGS]) await (await backend.lease(task, signal)).release();
    expect(sdk.log('tools')).toContain('am|force-stop|com.android.chrome');
    expect(sdk.read('tools.log')).not.toMatch(/pm\|clear|debug-app|pm\|grant/);
    expect(backend.versions.device).toBe('physical');
    sdk.write('devices', '');
    const { message } = await backend.lease(SETTINGS, signal).catch((error) => error);
    expect(message).toMatch(/not found/);
    expect(JSON.stringify([backend.versions, backend.notes, message])).not.toContain(PHONE);
  });

  test('is lent in turn, past a waiter that gave up and a lease that failed', async () => {
    const { sdk, start } = await standIns();
    const backend = await start();
    const first = await backend.lease(SETTINGS, signal);
    const calls = sdk.log('adb').length;
    const impatient = new AbortController();
    const abandoned = backend.lease(SETTINGS, impatient.signal);
    const failing = backend.lease(aPhoneTask({ app: 'org.example.absent' }), signal).catch((error) => error);
    const last = backend.lease(SETTINGS, signal);
    impatient.abort(new Error('gave up'));
    await expect(abandoned).rejects.toThrow('gave up');
    await first.reach(4321, signal);
    expect(sdk.log('adb').slice(calls)).toEqual([expect.stringContaining('reverse')]);
    await first.release();
    expect((await failing).message).toMatch(/needs org.example.absent.*adb install/);
    expect((await last).capabilities['appium:systemPort']).toBeGreaterThan(1024);
  });

  test('is not lent when its app could not be cleared', async () => {
    const { sdk, start } = await standIns();
    sdk.write('answers/pm', '[ "$1" = clear ] && echo Failed || echo package:/a.apk');
    await expect((await start()).lease(SETTINGS, signal)).rejects.toThrow(/pm clear.*Failed/);
  });
});

describe('an AVD', () => {
  test('boots as a headless copy, is rolled back for each episode, and leaves nothing', async () => {
    const { sdk, start } = await standIns({ adbRuns: false });
    sdk.write('avd/Pixel.avd/snapshots/default_boot/ram.bin', '');
    const backend = await start('avd:Pixel');
    expect(sdk.read('emulator.log')).toMatch(/^-avd Pixel -port \d+ -no-window/);
    const copy = `cache/avd/${readdirSync(sdk.path('cache/avd'))[0]}/Pixel.avd`;
    expect(readdirSync(sdk.path(copy))).toEqual(['config.ini', 'userdata-qemu.img']);
    expect(sdk.read(`${copy}/config.ini`)).toContain(sdk.path(copy));

    await (await backend.lease(SETTINGS, signal)).release();
    sdk.write('device/settings/system.done', '1\n');
    await backend.lease(SETTINGS, signal);
    expect(sdk.read('device/settings/system.done')).toBe('');

    const started = descendantsOf(process.pid);
    expect(started.length).toBeGreaterThanOrEqual(4);
    await backend.close();
    await expect.poll(() => survivorsOf(started), EVENTUALLY).toEqual([]);
    expect(readdirSync(sdk.path('cache/avd'))).toEqual([]);
    expect(sdk.read('avd/Pixel.avd/userdata-qemu.img')).toBe('as the user left it\n');
  });

  test('is not lent without its snapshot, even when the console says OK', async () => {
    const { sdk, start } = await standIns();
    const backend = await start('avd:Pixel');
    rmSync(sdk.path('snapshot-trompe-clean'), { recursive: true });
    await expect(backend.lease(SETTINGS, signal)).rejects.toThrow(/did not load its snapshot \(KO: no such/);
    sdk.write('console-load', 'OK\r\n');
    await expect(backend.lease(SETTINGS, signal)).rejects.toThrow(/a file from after it is still there/);
  });

  test.each([
    ['console-save', 'KO: not enough disk space\r\n', /did not save its snapshot \(KO: not enough/],
    ['console-save', '', /did not save its snapshot \(no answer/],
    ['no-kvm', '', /status 1.*requires hardware acceleration/],
    ['avd/Pixel.avd/hardware-qemu.ini.lock', String(process.pid), /The AVD Pixel is running/],
  ])('does not open with %s', async (file, content, message) => {
    const { sdk, start } = await standIns();
    sdk.write(file, content);
    await expect(start('avd:Pixel')).rejects.toThrow(message);
    await expect.poll(() => descendantsOf(process.pid), EVENTUALLY).toEqual([]);
  });

  test('ends, with the adb server and the copy, when Trompe is killed', async () => {
    const { sdk, url } = await standIns({ adbRuns: false });
    const owner = await startOwner(`
      const { openEmulator } = await import('./environments/mobile/emulator/backend.js');
      const backend = await openEmulator({ say() {}, signal, device: 'avd:Pixel', appiumUrl: '${url}' });
      console.log(await (await backend.lease({ id: 'task' }, signal)).reach(4321, signal));`);
    const started = descendantsOf(process.pid);
    expect(started.map(({ command }) => command).join()).toMatch(/-avd Pixel.*sleep/s);
    owner.killGroup();
    await expect.poll(() => survivorsOf(started), EVENTUALLY).toEqual([]);
    expect([...readdirSync(sdk.path('cache/avd')), ...readdirSync(sdk.path('reversed'))]).toEqual([]);
  });
});

test("no message repeats the secrets of an Appium server's address", async () => {
  await standIns();
  const port = await freePort();
  for (const [appiumUrl, type] of [
    [`http://ada:secret@127.0.0.1:${port}/secret`, EnvironmentError],
    ['ada:secret@nowhere', InputError],
  ]) {
    const error = await open({ appiumUrl }).catch((error) => error);
    expect(error).toBeInstanceOf(type);
    expect(`${error.message} ${error.cause}`).not.toMatch(/secret|ada/);
  }
});
