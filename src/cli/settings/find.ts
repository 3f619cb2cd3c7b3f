import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../core/errors.ts';

export const SETTINGS_NAME = 'trompe.config.yaml';
const NAMES = [SETTINGS_NAME, 'trompe.config.yml', 'trompe.config.json'];

export interface SettingsFile {
  path: string;
  /** By the user. One that only lies in the working folder may be someone else's. */
  named: boolean;
}

export function isSettingsName(name: string): boolean {
  return NAMES.includes(name);
}

export function settingsFilesIn(folder: string): string[] {
  return NAMES.map((name) => join(folder, name)).filter((path) => existsSync(path));
}

/** `given` is the value of `--config`, or false for `--no-config`. */
export function findSettings(given: string | false | undefined): SettingsFile | undefined {
  const variable = process.env.TROMPE_CONFIG?.trim() || undefined;
  const path = given ?? (variable === 'off' ? false : variable);
  if (path === false) return undefined;
  if (path !== undefined) {
    if (existsSync(path)) return { path, named: true };
    const source = given === undefined ? 'TROMPE_CONFIG' : '--config';
    throw new InputError(`${source} names "${path}", which does not exist. Check the path.`);
  }
  const [found, other] = settingsFilesIn('.');
  if (other) throw new InputError(`Both ${found} and ${other} are here. Remove one, or choose with --config.`);
  return found ? { path: found, named: false } : undefined;
}
