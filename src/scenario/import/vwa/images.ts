import { existsSync } from 'node:fs';
import { dirname, join, posix, resolve } from 'node:path';
import { InputError } from '../../../core/errors.ts';
import { sha256 } from '../../../core/hash.ts';
import { innerPathSchema } from '../../../core/schema/common.ts';
import { readInside } from '../../../host/inside.ts';
import { Unsupported } from '../format.ts';

const HOMEPAGE_FOLDER = 'environment_docker/webarena-homepage';
const IMAGE_ENDING = /\.(png|jpe?g|gif|webp|avif|tiff?)$/i;

export interface WantedImage {
  task: string;
  /** A path in upstream's repository, or an address. */
  from: string;
  /** From the tasks' folder. */
  to: string;
}

export function isAddress(from: string): boolean {
  return /^(https?:\/\/|__[A-Z0-9_]+__)/i.test(from);
}

/** Its name follows from its source, so that a copy left by an earlier import is never taken for another picture. */
export function wantImage(task: string, given: string): WantedImage {
  const from = given.trim().replace(/^__HOMEPAGE__(?=\/static\/)/, HOMEPAGE_FOLDER);
  if (!isAddress(from) && !innerPathSchema.safeParse(from).success) {
    throw new Unsupported(`the image ${JSON.stringify(given)} must be a path within the repository, with no ".."`);
  }
  const name = fileNameOf(from)
    .replace(/[^\w.-]+/g, '-')
    .slice(-60);
  // Any other ending could be read as a scenario file.
  return {
    task,
    from,
    to: `images/${task}/${sha256(from).slice(0, 6)}-${name}${IMAGE_ENDING.test(name) ? '' : '.img'}`,
  };
}

function fileNameOf(from: string): string {
  return posix.basename(isAddress(from) ? from.replace(/[?#].*/, '') : from.replaceAll('\\', '/'));
}

/** The folder that was given, the task file's own, and the checkout that holds it. */
export function imageFoldersFor(file: string, given: string | undefined): string[] {
  const own = dirname(resolve(file));
  const isCheckout = (folder: string): boolean =>
    ['environment_docker', 'config_files'].some((name) => existsSync(join(folder, name)));
  let checkout = own;
  while (!isCheckout(checkout) && dirname(checkout) !== checkout) checkout = dirname(checkout);
  return [...(given === undefined ? [] : [given]), own, ...(isCheckout(checkout) ? [checkout] : [])];
}

export async function findImage({ from }: WantedImage, folders: readonly string[]): Promise<Buffer | null> {
  const path = isAddress(from) ? fileNameOf(from) : from.replaceAll('\\', '/');
  // The folder may be the repository, or one on the way down to its images.
  const tails = [/^.*\/(?=static\/)/, /^.*\/(?=input_images\/)/, /^.*\/input_images\//, /^coco_images\//];
  const paths = [path, ...tails.map((head) => path.replace(head, ''))].filter((each) => !/^\.*$/.test(each));
  for (const folder of folders) {
    const found = paths.find((each) => existsSync(join(folder, each)));
    if (found === undefined) continue;
    return readInside(folder, found).catch((error) => {
      throw error instanceof InputError ? new Unsupported(error.message) : error;
    });
  }
  return null;
}
