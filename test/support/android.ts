import { randomUUID } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createTcpServer } from 'node:net';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { execa } from 'execa';
import sharp from 'sharp';
import { onTestFinished, vi } from 'vitest';
import { openEmulator } from '../../environments/mobile/emulator/backend.ts';
import { freePort } from '../../environments/mobile/emulator/ports.ts';
import { mobileTaskSchema } from '../../src/core/schema/mobile-task.ts';
import { listenOnLoopback } from '../../src/host/loopback.ts';
import { PACKAGE_ROOT } from '../../src/host/package.ts';
import { signal } from './values.ts';

const FIXTURES = join(PACKAGE_ROOT, 'test', 'fixtures', 'android-sdk');

export function setEnv(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** Listens as an adb server that the user has started. */
export async function usersAdbServer(version = '0029') {
  const server = createTcpServer((socket) => socket.once('data', () => socket.end(`OKAY0004${version}`)));
  const listening = await listenOnLoopback(server);
  onTestFinished(listening.close);
  return listening.port;
}

/** An SDK of stand-ins with one device's state, and an AVD called Pixel. No test looks at the usual adb port. */
export async function standInSdk(root, { devices = { 'emulator-5554': 'device' }, physical, adbRuns = true } = {}) {
  const path = (...names) => join(root, ...names);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  const read = (name) => (existsSync(path(name)) ? readFileSync(path(name), 'utf8') : '');
  for (const folder of ['platform-tools', 'emulator', 'tools', 'reversed', 'device/tmp', 'device/settings']) {
    mkdirSync(path(folder), { recursive: true });
  }
  copyFileSync(join(FIXTURES, 'adb'), path('platform-tools/adb'));
  copyFileSync(join(FIXTURES, 'emulator'), path('emulator/emulator'));
  symlinkSync(process.execPath, path('node'));
  for (const tool of ['am', 'content', 'getprop', 'ime', 'input', 'pm', 'settings', 'wm']) {
    symlinkSync(join(FIXTURES, 'tool'), path('tools', tool));
  }
  const lines = (table, line) => Object.entries(table).map(line).join('');
  write(
    'devices',
    lines(devices, ([serial, state]) => `${serial}\t${state}\n`),
  );
  const properties = { 'sys.boot_completed': 1, 'ro.build.version.sdk': 33, 'ro.build.version.release': 13 };
  write(
    'properties',
    lines({ ...properties, 'ro.boot.qemu': physical ? '' : 1 }, ([name, value]) => `[${name}]: [${value}]\n`),
  );
  write('avd/Pixel.ini', `path=${path('avd/Pixel.avd')}\npath.rel=avd/Pixel.avd\ntarget=android-33\n`);
  write('avd/Pixel.avd/config.ini', `sdcard.path=${path('avd/Pixel.avd/sdcard.img')}\n`);
  write('avd/Pixel.avd/userdata-qemu.img', 'as the user left it\n');
  setEnv({
    HOME: root,
    ANDROID_HOME: root,
    ANDROID_AVD_HOME: path('avd'),
    ANDROID_ADB_SERVER_PORT: String(adbRuns ? await usersAdbServer() : await freePort()),
    TROMPE_CACHE: path('cache'),
  });
  return { path, write, read, log: (name) => read(`${name}.log`).split('\n').slice(0, -1) };
}

const SOURCE = `<hierarchy width="1080" height="2400">
  <android.widget.Switch text="Wi-Fi" checkable="true" checked="false" bounds="[0,200][1080,300]"/>
  <android.widget.TextView text="Bluetooth" checkable="false" checked="false" bounds="[0,300][1080,400]"/>
  <android.widget.EditText text="Ada" hint="Name" bounds="[0,400][1080,500]"/>
  <android.widget.EditText text="City" hint="City" showing-hint="true" bounds="[0,500][1080,600]"/>
  <android.widget.TextView text="Hidden" displayed="false" bounds="[0,600][1080,700]"/>
</hierarchy>`;

/** A WebDriver server that records its requests. Like the driver, it hands `mobile: shell` to adb as it comes. */
export async function standInAppium(sdk) {
  const blank = sharp({ create: { width: 540, height: 1200, channels: 3, background: 'white' } });
  const screenshot = (await blank.png().toBuffer()).toString('base64');
  const methods = {
    getDisplayDensity: () => 210,
    listApps: () => ({ 'com.android.settings': { packageName: 'com.android.settings', versionCode: 33 } }),
    deepLink: async ({ url }) => void (await (await fetch(url)).text()),
    async shell({ command }) {
      const { stdout, stderr } = await execa(sdk.path('platform-tools/adb'), ['shell', command]);
      return { stdout, stderr };
    },
  };
  const answers = {
    'GET status': () => ({ ready: true, build: { version: '3.0.0' } }),
    'POST session': ({ capabilities }) => ({ sessionId: randomUUID(), capabilities: capabilities.alwaysMatch }),
    'GET source': () => SOURCE,
    'GET screenshot': () => screenshot,
    'GET orientation': () => 'PORTRAIT',
    'POST sync': ({ script, args }) => methods[script.replace('mobile: ', '')]?.(args[0]),
  };
  const requests = [];
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const body = JSON.parse((await text(request)) || '{}');
    requests.push({ method, path: url, body, authorization: headers.authorization });
    const value = (await answers[`${method} ${url.split('/').at(-1)}`]?.(body)) ?? null;
    response.setHeader('content-type', 'application/json').end(JSON.stringify({ value }));
  });
  const { port, close } = await listenOnLoopback(server);
  onTestFinished(close);
  return { url: `http://127.0.0.1:${port}`, requests, methods };
}

export async function open(options = {}) {
  const backend = await openEmulator({ say() {}, signal, ...options });
  onTestFinished(backend.close);
  return backend;
}

export function aPhoneTask(fields = {}) {
  const check = fields.app ? [{ setting: 'system/done', equals: 1 }] : [{ path: 'probe', length: 1 }];
  const given = { kind: 'task', id: 'task', domain: 'mobile', goal: 'Do it.', route: [{ action: 'back' }], check };
  return mobileTaskSchema.parse({ ...given, ...fields });
}
