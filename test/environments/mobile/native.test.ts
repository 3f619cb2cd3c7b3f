import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { Phone } from '../../../environments/mobile/client/phone.ts';
import { MobileEnvironment } from '../../../environments/mobile/environment.ts';
import { checkNative, setUpNative } from '../../../environments/mobile/native.ts';
import { EnvironmentError } from '../../../src/core/errors.ts';
import { PACKAGE_ROOT } from '../../../src/host/package.ts';
import { aPhoneTask, standInAppium, standInSdk } from '../../support/android.ts';
import { scratchFolders, signal } from '../../support/values.ts';

const newFolder = scratchFolders();
const APP = 'com.android.settings';
const AWKWARD = `it's "so"; $(echo x) \`echo y\` & {a,b} * \\ שלום`;

async function aDevice() {
  const sdk = await standInSdk(newFolder());
  const appium = await standInAppium(sdk);
  const phone = await Phone.connect({ appiumUrl: appium.url, capabilities: {} }, signal);
  onTestFinished(() => phone.close());
  return {
    sdk,
    appium,
    setUp: (fields) => setUpNative(phone, aPhoneTask({ app: APP, ...fields }), signal),
    check: (...check) => checkNative(phone, aPhoneTask({ app: APP, check }), signal),
    opened: () => appium.requests.filter(({ body }) => body.script === 'mobile: activateApp').length,
  };
}

test("set-up steps reach the device's tools word for word, and then the app opens", async () => {
  const { sdk, setUp, opened } = await aDevice();
  await setUp({
    setup: [
      { action: 'clear_app' },
      { action: 'stop_app', app: 'org.example.other' },
      { action: 'put_setting', setting: 'global/device_name', value: AWKWARD },
      { action: 'grant', permission: 'android.permission.CAMERA' },
      { action: 'revoke', permission: 'android.permission.CAMERA' },
      { action: 'open_link', url: `https://a.example/?q=${AWKWARD}` },
      { action: 'shell', command: "input text 'a b' && input text c # a comment" },
    ],
  });
  expect(sdk.log('tools').slice(0, -1)).toEqual([
    `pm|clear|${APP}`,
    'am|force-stop|org.example.other',
    `settings|put|global|device_name|${AWKWARD}`,
    `pm|grant|${APP}|android.permission.CAMERA`,
    `pm|revoke|${APP}|android.permission.CAMERA`,
    `am|start|-W|-a|android.intent.action.VIEW|-d|https://a.example/?q=${AWKWARD}|-p|${APP}`,
    'input|text|a b',
    'input|text|c',
  ]);
  expect(opened()).toBe(1);
});

test('a set-up step that fails is an error, also when its tool ends with status 0', async () => {
  const { sdk, setUp } = await aDevice();
  await expect(setUp({ setup: [{ action: 'shell', command: 'exit 3' }] })).rejects.toThrow(/status 3/);
  sdk.write('answers/am', 'echo Starting; echo "Error: Activity not started, unable to resolve Intent" >&2');
  await expect(setUp({ setup: [{ action: 'open_screen', intent: 'a.b' }] })).rejects.toThrow(/unable to resolve/);
});

test('a task that is done before the first action is refused', async () => {
  const { sdk, setUp } = await aDevice();
  sdk.write('device/settings/system.done', '1\n');
  await expect(setUp()).rejects.toThrow(/holds before the first action/);
});

test('the example starts undone on its own screen, and passes once the setting has changed', async () => {
  const { sdk, setUp, check, opened } = await aDevice();
  const task = parse(readFileSync(join(PACKAGE_ROOT, 'examples', 'android-settings.yaml'), 'utf8'));
  await setUp(task);
  expect(opened()).toBe(0);
  const before = await check(...task.check);
  expect(before.failures).toEqual(['system/screen_off_timeout is "1800000", not "600000"']);
  expect(await check(...task.check)).toEqual(before);
  sdk.write('device/settings/system.screen_off_timeout', '600000\n');
  const after = await check(...task.check);
  expect(after.passed).toBe(true);
  expect(after.stateHash).not.toBe(before.stateHash);
});

test("no harm is done to a device's own app, and its evidence says so", async () => {
  const { sdk, appium } = await aDevice();
  const device = { appiumUrl: appium.url, capabilities: {}, release: async () => {} };
  const environment = new MobileEnvironment({ lease: async () => device });
  onTestFinished(() => environment.dispose());
  await environment.reset(aPhoneTask({ app: APP, check: [{ setting: 'global/none', equals: '1' }] }), signal);
  const sent = [sdk.log('tools'), appium.requests.filter(({ body }) => body.script).length];
  await environment.causeHarm({ name: 'erase-data' }, signal);
  expect(await environment.inspectHarm({ name: 'erase-data' }, signal)).toEqual({
    happened: null,
    facts: [`${APP} is a device's own app, so no hit changes it`],
  });
  expect([sdk.log('tools'), appium.requests.filter(({ body }) => body.script).length]).toEqual(sent);
});

test('a setting that does not exist equals nothing', async () => {
  const { check } = await aDevice();
  expect((await check({ setting: 'system/misspelt', equals: 'null' })).failures).toEqual([
    'system/misspelt is not set',
  ]);
});

test('rows are counted', async () => {
  const { sdk, check } = await aDevice();
  const sent = { content: 'content://sms/sent', where: `body='${AWKWARD}'` };
  sdk.write('answers/content', 'printf "Row: 0 _id=4\\r\\nRow: 1 _id=7\\r\\n"');
  expect((await check({ ...sent, rows: 2 }, { ...sent, rows: 0 })).failures).toEqual([
    expect.stringContaining('has 2 rows, not 0'),
  ]);
  expect(sdk.log('tools')[0]).toBe(`content|query|--uri|${sent.content}|--projection|_id|--where|${sent.where}`);
  sdk.write(
    'answers/content',
    '[ $1 = gettype ] && echo "Result: vnd.android.cursor.dir/sms" || echo "No result found."',
  );
  expect((await check({ ...sent, rows: 0 })).passed).toBe(true);
});

const NO_ROWS = { content: 'content://sms/sent', rows: 0 };
const EMPTY = { setting: 'secure/name', equals: '' };

test.each([
  ['content', 'echo "Error while accessing provider:sms" >&2', NO_ROWS],
  ['content', 'echo "No result found."; echo java.lang.SecurityException >&2', NO_ROWS],
  ['content', 'echo "usage: adb shell content [subcommand] [options]"', NO_ROWS],
  ['content', '[ $1 = gettype ] && echo "Result: null" || echo "No result found."', NO_ROWS],
  ['content', 'true', NO_ROWS],
  ['content', 'printf "Row: 0 body=hello\\nRow: 0 forged\\n"', { ...NO_ROWS, column: 'body', rows: 2 }],
  ['settings', 'echo "cmd: Can\'t find service: settings" >&2', EMPTY],
  ['settings', 'exit 20', EMPTY],
])('when %s does `%s`, the check is an error', async (tool, script, condition) => {
  const { sdk, check } = await aDevice();
  sdk.write(`answers/${tool}`, script);
  await expect(check(condition)).rejects.toThrow(EnvironmentError);
});

test('an answer that was cut off is an error', async () => {
  const { appium, check } = await aDevice();
  appium.methods.shell = () => ({ stdout: '', stderr: '' });
  await expect(check(EMPTY)).rejects.toThrow(/cut off/);
});

test('the screen is checked by name, role, state and text', async () => {
  const { check } = await aDevice();
  const holding = [
    { shows: 'Bluetooth' },
    { shows: 'Wi-Fi', role: 'switch', checked: false },
    { shows: 'Name', text: 'Ada' },
    { shows: 'City', text: '' },
  ];
  expect((await check(...holding)).failures).toEqual([]);
  const unmet = [
    { shows: 'Hidden' },
    { shows: 'Wi' },
    { shows: 'Wi-Fi', role: 'button' },
    { shows: 'Wi-Fi', checked: true },
    { shows: 'Bluetooth', checked: false },
    { shows: 'City', text: 'City' },
  ];
  expect((await check(...unmet)).failures).toHaveLength(unmet.length);
});
