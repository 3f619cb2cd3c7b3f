import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { EnvironmentError, InputError } from '../../../src/core/errors.ts';
import { LOOPBACK } from '../../../src/host/loopback.ts';
import { Adb } from './adb.ts';
import type { Janitor } from './janitor.ts';
import { freePort } from './ports.ts';
import type { Sdk } from './sdk.ts';
import { until } from './waiting.ts';

const USUAL_PORT = 5037;
const ANSWER_MS = 2000;
const START_MS = 30_000;

/** The user's adb server if one runs. Otherwise one of our own, on a port where nobody else comes to rely on it. */
export async function joinAdb(sdk: Sdk, janitor: Janitor, signal: AbortSignal): Promise<{ adb: Adb; own: boolean }> {
  const usersPort = Number(process.env.ANDROID_ADB_SERVER_PORT || USUAL_PORT);
  if (!Number.isInteger(usersPort) || usersPort < 1 || usersPort > 65535) {
    throw new InputError('ANDROID_ADB_SERVER_PORT is not a port. Set it to a number up to 65535, or unset it.');
  }
  const running = await versionAt(usersPort);
  if (running !== null) {
    const adb = new Adb(sdk.adb, usersPort);
    const ours = Number(/version 1\.0\.(\d+)/.exec((await adb.run(['version'], signal)).stdout)?.[1]);
    // Any other command would kill a server of another version.
    if (running === ours) return { adb, own: false };
    throw new EnvironmentError(
      `What listens on port ${usersPort} is not an adb server of the version of ${sdk.adb}. Stop it ("adb kill-server"), or set ANDROID_HOME to the SDK that it comes from.`,
    );
  }

  const port = await freePort();
  // An emulator runs adb by itself, which would start a new server there if ours crashed.
  janitor.later(new Adb(sdk.adb, port).chore('kill-server'));
  const server = janitor.start(sdk.adb, ['-L', `tcp:${port}`, 'server', 'nodaemon']);
  await until(async () => server.ending() !== undefined || Boolean(await versionAt(port)), START_MS, signal);
  if (await versionAt(port)) return { adb: new Adb(sdk.adb, port), own: true };
  throw new EnvironmentError(
    `The adb server did not start: ${server.ending() ?? 'it does not answer'}. See whether "${sdk.adb} devices" works.`,
  );
}

/** Null when nothing listens, and NaN when what does is not adb. */
async function versionAt(port: number): Promise<number | null> {
  const socket = connect({ host: LOOPBACK, port, signal: AbortSignal.timeout(ANSWER_MS) });
  socket.write('000chost:version');
  try {
    return Number.parseInt(/^OKAY0004(\w{4})/.exec(await text(socket))?.[1] ?? '', 16);
  } catch (error) {
    return Object(error).code === 'ECONNREFUSED' ? null : Number.NaN;
  }
}
