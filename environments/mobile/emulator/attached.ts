import { EnvironmentError } from '../../../src/core/errors.ts';
import type { Adb } from './adb.ts';
import { until } from './waiting.ts';

interface Listed {
  serial: string;
  state: string;
}

/** How long a server that has just started gets to find the devices. USB takes longer than loopback. */
const DISCOVERY_MS = { emulators: 500, named: 1200 };

/** The device of that serial, or else the one running emulator. */
export async function chooseAttached(
  { adb, own }: { adb: Adb; own: boolean },
  named: string | undefined,
  signal: AbortSignal,
): Promise<Adb> {
  const isWanted = ({ serial }: Listed): boolean =>
    named === undefined ? /^emulator-\d+$/.test(serial) : serial === named;
  let all: Listed[] = [];
  const isThere = async (): Promise<boolean> => {
    all = await listDevices(adb, signal);
    // Without a name, the first to be found may not be the only one.
    return named !== undefined && all.some((device) => isWanted(device) && device.state === 'device');
  };
  await until(isThere, own ? DISCOVERY_MS[named === undefined ? 'emulators' : 'named'] : 0, signal);

  const [chosen, ...others] = all.filter(isWanted);
  const serials = (devices: Listed[]): string => devices.map(({ serial }) => serial).join(', ');
  if (!chosen) {
    const seen = all.length > 0 ? serials(all) : 'no device';
    throw new EnvironmentError(
      named === undefined
        ? `No Android emulator is running (adb sees ${seen}). Start one, or let Trompe do so with --device avd:NAME or --device docker. A phone is used only when named with --device SERIAL.`
        : `The device ${named} is not connected (adb sees ${seen}). Give --device a serial from "adb devices", avd:NAME or docker[:IMAGE].`,
    );
  }
  if (others.length > 0) {
    throw new EnvironmentError(
      `Several emulators are running: ${serials([chosen, ...others])}. Name one with --device.`,
    );
  }
  if (chosen.state === 'device') return adb.on(chosen.serial);
  throw new EnvironmentError(`The device ${chosen.serial} is not ready (${chosen.state}). ${fixFor(chosen.state)}`);
}

async function listDevices(adb: Adb, signal: AbortSignal): Promise<Listed[]> {
  const { stdout } = await adb.run(['devices'], signal);
  return [...stdout.matchAll(/^(.+?)\t([^(;\r\n]+)/gm)].map(([, serial = '', state = '']) => ({
    serial,
    state: state.trim(),
  }));
}

function fixFor(state: string): string {
  if (state === 'unauthorized') return 'Run "adb devices", and allow USB debugging on its screen.';
  if (state === 'no permissions') return 'Add a udev rule for it, and join the group plugdev.';
  return 'Let it finish booting, or run "adb reconnect offline".';
}
