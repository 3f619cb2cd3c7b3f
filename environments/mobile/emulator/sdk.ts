import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import which from 'which';
import { EnvironmentError } from '../../../src/core/errors.ts';

export interface Sdk {
  root: string;
  adb: string;
  /** It may not be installed. */
  emulator: string;
}

const SUFFIX = process.platform === 'win32' ? '.exe' : '';
const USUAL_FOLDERS = ['Android/Sdk', 'Library/Android/sdk', 'AppData/Local/Android/Sdk'];

/** Appium takes adb from the SDK's folder, so an adb that lies elsewhere is of no use. */
export function findSdk(): Sdk {
  const variable = ['ANDROID_HOME', 'ANDROID_SDK_ROOT'].find((name) => process.env[name]);
  if (variable) {
    const sdk = sdkAt(resolve(process.env[variable] ?? ''));
    if (existsSync(sdk.adb)) return sdk;
    throw new EnvironmentError(
      `${variable} names ${sdk.root}, which has no platform-tools/adb. Run "sdkmanager platform-tools", or set ${variable} to the Android SDK's folder.`,
    );
  }
  const onPath = which.sync('adb', { nothrow: true });
  const tools = onPath ? dirname(realpathSync(onPath)) : '';
  const roots = [
    ...(basename(tools) === 'platform-tools' ? [dirname(tools)] : []),
    ...USUAL_FOLDERS.map((folder) => join(homedir(), folder)),
  ];
  const found = roots.map(sdkAt).find(({ adb }) => existsSync(adb));
  if (found) return found;
  throw new EnvironmentError(
    'No Android SDK was found. Install Android Studio or the platform tools ("sudo apt install adb" on Debian and Ubuntu), and set ANDROID_HOME to the folder that holds platform-tools. --backend simulator needs neither.',
  );
}

function sdkAt(root: string): Sdk {
  return {
    root,
    adb: join(root, 'platform-tools', `adb${SUFFIX}`),
    emulator: join(root, 'emulator', `emulator${SUFFIX}`),
  };
}
