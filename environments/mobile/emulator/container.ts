import { existsSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { type Container, startContainer } from '../../../docker/containers.ts';
import { ask, connectEngine, type Engine } from '../../../docker/engine.ts';
import { ensureImage } from '../../../docker/images.ts';
import { sweep } from '../../../docker/ownership.ts';
import type { BackendOptions } from '../../../src/core/environment.ts';
import { EnvironmentError } from '../../../src/core/errors.ts';
import { plural } from '../../../src/core/text.ts';
import { LOOPBACK } from '../../../src/host/loopback.ts';
import type { Adb } from './adb.ts';
import type { Janitor } from './janitor.ts';
import { BOOT_MS, type OwnEmulator, requireAlive } from './snapshot.ts';
import { until } from './waiting.ts';

const IMAGE = 'budtmo/docker-android:emulator_13.0';
const ADB_PORT = 5555;

const ENV = {
  // The image reports its use to Google Forms and ipinfo.io unless it is told not to.
  USER_BEHAVIOR_ANALYTICS: 'false',
  // Its own Appium takes commands from anyone, and has another driver than the one that Trompe is tested with.
  APPIUM: 'false',
  WEB_VNC: 'false',
  EMULATOR_DEVICE: 'Samsung Galaxy S10',
  EMULATOR_DATA_PARTITION: '2048m',
  // The emulator trusts only the container's adb key.
  EMULATOR_ADDITIONAL_ARGS: '-skip-adb-auth',
};

/** `image` is docker-android's, or one built on it. If this rejects, the container is gone. */
export async function startEmulatorContainer(
  { image = IMAGE, kvm = '/dev/kvm' }: { image?: string; kvm?: string },
  { adb: server, janitor }: { adb: Adb; janitor: Janitor },
  options: BackendOptions,
): Promise<OwnEmulator> {
  const { say, signal } = options;
  if (!existsSync(kvm)) {
    throw new EnvironmentError(
      `There is no ${kvm}, which an emulator container needs. Use a Linux machine with virtualisation turned on, or --device avd:NAME.`,
    );
  }
  const engine = await connectEngine(signal);
  const left = await sweep(engine, signal);
  if (left.length > 0) say(`Removed ${plural(left.length, 'container')} that an earlier command left.`);
  const { Id: imageId } = await ensureImage(engine, { name: image }, options);
  say(`Booting the emulator of ${image}.`);
  const spec = { role: 'android', image: imageId, env: ENV, devices: [kvm], ports: [ADB_PORT] };
  const container = await startContainer(engine, spec, signal);
  try {
    let ended: string | undefined;
    void container.ended.then((words) => {
      ended = words;
    });
    const ending = (): string | undefined => ended;
    const isReady = async (): Promise<boolean> => {
      requireAlive({ ending });
      const status = await runIn(engine, container, ['cat', 'device_status'], signal).catch(() => '');
      return status.trim() === 'READY';
    };
    if (!(await until(isReady, BOOT_MS, signal))) {
      throw new EnvironmentError(
        `The emulator of ${image} was not ready after ${BOOT_MS / 1000} s. Run the image by hand to see why.`,
      );
    }
    const serial = `${LOOPBACK}:${container.hostPort(ADB_PORT)}`;
    janitor.later(server.chore('disconnect', serial));
    return {
      adb: server.on(serial),
      versions: { docker: engine.version, image, imageId },
      ending,
      // The console's token is in the container.
      console: (words, signal) => runIn(engine, container, ['adb', 'emu', ...words], signal),
      reconnect: async (signal) => void (await server.run(['connect', serial], signal)),
      close: container.remove,
    };
  } catch (error) {
    await container.remove();
    throw error;
  }
}

function runIn({ docker }: Engine, { id }: Container, command: string[], signal: AbortSignal): Promise<string> {
  // On a terminal, both outputs come as plain text.
  const run = async (): Promise<string> => {
    const exec = await docker
      .getContainer(id)
      .exec({ Cmd: command, AttachStdout: true, AttachStderr: true, Tty: true });
    return text(await exec.start({ Tty: true }));
  };
  return ask(`Running ${command[0]} in the container`, run(), signal);
}
