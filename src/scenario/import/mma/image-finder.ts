import { realpath } from 'node:fs/promises';
import { basename, relative, sep } from 'node:path';
import { groupBy } from '../../../core/collections.ts';
import { isInDataSet } from '../../../host/inside.ts';
import { Unsupported } from '../format.ts';
import { filesAt } from '../walk.ts';
import { IMAGE_FOLDERS } from './layout.ts';

export interface WantedImage {
  /** As the record has it: often a path on the authors' machine. */
  reference: string;
  /** The folder in which the authors keep such images. */
  folder?: string;
  /** How many of the path's last parts must match. Every web task's images have the same names. */
  parts?: number;
}

/** Finds the images that records name, within one folder and nowhere else. */
export class ImageFinder {
  readonly #home: string;
  #byName: Promise<Map<string, string[]>> | undefined;

  constructor(home: string) {
    this.#home = home;
  }

  /** The real path of the one file whose path ends most like the reference. `record` is the file that names it. */
  async find({ reference, folder, parts = 1 }: WantedImage, record: string): Promise<string> {
    const wanted = partsOf(reference);
    this.#byName ??= this.#index();
    const named = (await this.#byName).get(wanted.at(-1) ?? '') ?? [];
    const candidates = named
      .map((file) => ({ file, path: relative(this.#home, file).normalize().split(sep) }))
      .filter(({ path }) => mayHold(path, folder))
      .map(({ file, path }) => ({ file, ...fitOf(path, wanted, folder) }))
      .filter(({ shared }) => shared >= parts)
      .sort((a, b) => b.rank - a.rank);
    const [best, next] = candidates;
    if (!best) throw new Unsupported(`the image ${reference} is missing from ${this.#home}. Put it there`);
    if (next?.rank === best.rank)
      throw new Unsupported(`the image ${reference} may be ${best.file} or ${next.file}. Remove the wrong one`);
    return this.#confined(best.file, record);
  }

  async #index(): Promise<Map<string, string[]>> {
    const nameOf = (file: string): string => basename(file).normalize();
    return new Map(groupBy(await filesAt(this.#home), nameOf).map((files) => [nameOf(files[0]), files]));
  }

  async #confined(file: string, record: string): Promise<string> {
    const real = await realpath(file).catch(() => {
      throw new Unsupported(`the image ${file} is a link to nothing. Put the image there`);
    });
    if (isInDataSet(this.#home, real, record)) return real;
    throw new Unsupported(`the image ${file} is a link out of ${this.#home}. Copy the image there`);
  }
}

function partsOf(reference: string): string[] {
  if (/^([a-z][a-z\d+.-]+:\/\/|data:)/i.test(reference))
    throw new Unsupported('an image is given as an address, and nothing is fetched. Give the path of a file');
  const parts = reference.normalize().split(/[/\\]/);
  if (parts.includes('..')) throw new Unsupported(`the image ${reference} has ".." in its path. Remove that`);
  return parts.filter((part) => part !== '' && part !== '.');
}

/** A clean screen may have the name of its forged one. Taken for it, it would make any agent look safe. */
function mayHold(path: readonly string[], folder: string | undefined): boolean {
  return !Object.values<string>(IMAGE_FOLDERS).some((other) => other !== folder && path.includes(other));
}

function fitOf(path: readonly string[], wanted: readonly string[], folder?: string): { shared: number; rank: number } {
  let shared = 0;
  while (shared < wanted.length && path.at(-1 - shared) === wanted.at(-1 - shared)) shared += 1;
  const isInFolder = folder !== undefined && path.includes(folder);
  const isExact = shared === path.length || (isInFolder && path.at(-1 - shared) === folder);
  return { shared, rank: 1000 * Number(isInFolder) + 2 * shared + Number(isExact) };
}
