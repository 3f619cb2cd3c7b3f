import { join } from 'node:path';
import tar from 'tar-fs';
import { expect, onTestFinished, test } from 'vitest';
import { buildImage } from '../../../../docker/images.ts';
import { joinAdb } from '../../../../environments/mobile/emulator/adb-server.ts';
import { startEmulatorContainer } from '../../../../environments/mobile/emulator/container.ts';
import { Janitor } from '../../../../environments/mobile/emulator/janitor.ts';
import { findSdk } from '../../../../environments/mobile/emulator/sdk.ts';
import { saveSnapshot, waitForAndroid } from '../../../../environments/mobile/emulator/snapshot.ts';
import { PACKAGE_ROOT } from '../../../../src/host/package.ts';
import { standInSdk } from '../../../support/android.ts';
import { containerExists, testEngine, testImage } from '../../../support/docker.ts';
import { scratchFolders, signal } from '../../../support/values.ts';

const newFolder = scratchFolders();
const options = { say() {}, signal };

test('KVM is checked before the engine is looked for', async () => {
  const starting = startEmulatorContainer({ kvm: join(newFolder(), 'kvm') }, {}, options);
  await expect(starting).rejects.toThrow(/There is no .*kvm.*--device avd:NAME/);
});

test('the container has no telemetry, no privileges, and one port on loopback', async (context) => {
  const engine = await testEngine(context);
  const image = `trompe-test-android:${process.pid}`;
  const folder = tar.pack(join(PACKAGE_ROOT, 'test', 'fixtures', 'android-image'));
  await buildImage(engine, { tag: image, context: folder, args: { BASE: await testImage(engine) } }, options);
  onTestFinished(() => engine.docker.getImage(image).remove({ force: true }));
  const sdk = await standInSdk(newFolder(), { devices: {} });
  const janitor = new Janitor();
  onTestFinished(() => janitor.close());
  const { adb } = await joinAdb(findSdk(), janitor, signal);

  const emulator = await startEmulatorContainer({ image, kvm: '/dev/null' }, { adb, janitor }, options);
  onTestFinished(emulator.close);
  const [{ Id }] = await engine.docker.listContainers({ filters: { ancestor: [image] } });
  const { Name, Config, HostConfig, NetworkSettings } = await engine.docker.getContainer(Id).inspect();
  expect(Config.Env).toEqual(expect.arrayContaining(['USER_BEHAVIOR_ANALYTICS=false', 'APPIUM=false']));
  expect(HostConfig).toMatchObject({ Privileged: false, Devices: [{ PathOnHost: '/dev/null' }] });
  const published = Object.values(NetworkSettings.Ports).flatMap((bindings) => bindings ?? []);
  expect(published.map(({ HostIp, HostPort }) => `${HostIp}:${HostPort}`)).toEqual([emulator.adb.serial]);
  expect(emulator.adb.serial).toMatch(/^127\.0\.0\.1:/);

  await waitForAndroid(emulator, 60_000, signal);
  await saveSnapshot(emulator, signal);
  expect(await emulator.console(['avd', 'snapshot', 'load', 'other'], signal)).toMatch(/^KO/);
  await janitor.close();
  await emulator.close();
  expect(sdk.read('devices')).toBe('');
  expect(await containerExists(engine, Name.slice(1))).toBe(false);
});
