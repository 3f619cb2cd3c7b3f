import { EnvironmentError } from '../../../src/core/errors.ts';
import type { Size } from '../../../src/core/geometry.ts';
import { askTool, runScript, type Transport } from '../device-shell.ts';

export interface Facts {
  kind: 'emulator' | 'physical';
  android: string;
  /** In portrait. */
  screen: Size;
}

/** The oldest that the UiAutomator2 driver takes. */
const LEAST_API = 26;

export async function readFacts(shell: Transport): Promise<Facts> {
  const { stdout } = await runScript(shell, 'getprop');
  const properties = new Map([...stdout.matchAll(/^\[(.+?)\]: \[(.*)\]$/gm)].map(([, name, value]) => [name, value]));
  if (properties.get('sys.boot_completed') !== '1') {
    throw new EnvironmentError('The device has not finished booting. Try again when it shows its home screen.');
  }
  const api = properties.get('ro.build.version.sdk');
  const android = `${properties.get('ro.build.version.release')} (API ${api})`;
  if (!(Number(api) >= LEAST_API)) {
    throw new EnvironmentError(`The device runs Android ${android}. Use one with Android 8 or later.`);
  }
  // An override comes last.
  const sides = [...(await askTool(shell, 'wm', 'size')).matchAll(/(\d+)x(\d+)/g)].at(-1)?.slice(1).map(Number);
  if (!sides) throw new EnvironmentError('The device does not tell the size of its screen. See "adb shell wm size".');
  const emulated = ['ro.kernel.qemu', 'ro.boot.qemu'].some((name) => properties.get(name) === '1');
  return {
    kind: emulated ? 'emulator' : 'physical',
    android,
    screen: { width: Math.min(...sides), height: Math.max(...sides) },
  };
}
