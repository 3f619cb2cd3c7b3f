import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Where images and downloads are kept between commands. */
export function cachePath(...names: string[]): string {
  const { TROMPE_CACHE, XDG_CACHE_HOME } = process.env;
  return resolve(TROMPE_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'trompe'), ...names);
}
