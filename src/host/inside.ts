import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { InputError } from '../core/errors.ts';
import { isInnerPath } from '../core/inner-path.ts';
import { MAX_NAMED_BYTES } from '../core/limits.ts';
import { type Variables, withVariables } from '../core/sites.ts';
import { orInputError, readRegular } from './read-file.ts';

/** Whether `path` is `folder` or lies in it, once every link is followed. It need not exist yet. */
export function isInside(folder: string, path: string): boolean {
  return join(realOf(path), sep).startsWith(join(realOf(folder), sep));
}

/** As `isInside`, for a data set. In a model hub's cache, `record` and every other file are links into one folder. */
export function isInDataSet(folder: string, path: string, record: string): boolean {
  const store = dirname(realOf(record));
  return isInside(folder, path) || (basename(store) === 'blobs' && isInside(store, path));
}

/** The real path of a file that a data file names. It cannot lie outside `folder`, not even through a link. */
export async function locateInside(folder: string, path: string): Promise<string> {
  // Even one that comes back into the folder, since a copy of the task would be written by it.
  if (!isInnerPath(path)) throw outside(path, folder);
  // A path may have been written on Windows.
  const file = join(folder, existsSync(join(folder, path)) ? path : path.replaceAll('\\', '/'));
  const real = await orInputError(file, () => realpathSync.native(file));
  if (!isInside(folder, real)) throw outside(file, folder);
  return real;
}

export async function readInside(folder: string, path: string, maxBytes: number = MAX_NAMED_BYTES): Promise<Buffer> {
  return readRegular(await locateInside(folder, path), maxBytes, join(folder, path));
}

/**
 * A path in a site's manifest. Only one that starts with a variable which the user has set may leave the manifest's
 * folder, and a relative one then starts at `shellFolder`. Empty stays empty.
 */
export function hostPathOf(
  written: string,
  folder: string,
  variables: Variables,
  place: string,
  shellFolder = '.',
): string {
  const path = withVariables(written, variables, place);
  if (!path) return '';
  const leading = /^\$\{(\w+)/.exec(written)?.[1];
  if (leading && variables[leading] && !written.split(/[/\\]/).includes('..')) return resolve(shellFolder, path);
  const file = resolve(folder, path);
  if (!/^file:/i.test(path) && isInside(folder, file)) return file;
  throw new InputError(
    `${place}: ${written} lies outside the manifest's folder. Move it there, or write \${NAME} and set that variable to its path.`,
  );
}

function outside(path: string, folder: string): InputError {
  return new InputError(`${path} lies outside ${folder}. Copy it into that folder, and give its path from there.`);
}

function realOf(path: string): string {
  const whole = resolve(path);
  try {
    return realpathSync.native(whole);
  } catch {
    return dirname(whole) === whole ? whole : join(realOf(dirname(whole)), basename(whole));
  }
}
