import sharp, { type Sharp } from 'sharp';
import type { Frame } from '../../../src/core/environment.ts';
import { EnvironmentError } from '../../../src/core/errors.ts';
import { excessOfPixels } from '../../../src/core/limits.ts';
import type { SiteCopy } from '../../../src/core/sites.ts';
import { quoted } from '../../../src/core/vwa/findings.ts';
import type { Picture } from '../../../src/core/vwa/similarity.ts';
import { requestSite } from '../../../src/host/site-request.ts';
import { isSiteFault, placeOnSites } from './site-copies.ts';

/** `unknown` is an image that upstream could read and we cannot; `broken` is one that nobody could. */
export type Loaded = { name: string; file: Buffer } | { unknown: string } | { broken: string };

const MAX_REDIRECTS = 10;
const JUDGE_PIXELS = 1024;
const FORMATS: readonly string[] = ['jpeg', 'png', 'gif', 'webp', 'tiff'];

/** With no cookies, and from the task's sites alone. */
export async function fetchImage(url: string, copies: readonly SiteCopy[], signal: AbortSignal): Promise<Loaded> {
  let next = url;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects += 1) {
    const place = placeOnSites(next, copies);
    if (!place) return { unknown: `${quoted(next)} is not on one of the task's sites, so it is not fetched` };
    const { status, headers, body } = await requestSite(place.copy, { path: place.path }, signal);
    if (isSiteFault(status)) throw new EnvironmentError(`${next} answers ${status}`);
    const onward = status >= 300 && status < 400 && headers.location && URL.parse(headers.location, next);
    if (!onward) return checkedImage(url, body, `answers ${status} with no image`);
    next = onward.href;
  }
  return { broken: `${quoted(url)} redirects without end` };
}

export async function checkedImage(name: string, file: Buffer, problem: string): Promise<Loaded> {
  if (file.toString('latin1', 0, 2) === 'BM') return { unknown: `${quoted(name)} is a BMP, which cannot be read here` };
  try {
    const facts = await sharp(file, { limitInputPixels: false, failOn: 'error' }).metadata();
    const excess = excessOfPixels(facts);
    if (FORMATS.includes(facts.format)) return excess ? { unknown: `${quoted(name)} ${excess}` } : { name, file };
  } catch {
    // Not an image at all, which comes to the same as one of another format.
  }
  return { broken: `${quoted(name)} ${problem}` };
}

export function pictureOf(name: string, file: Buffer): Promise<Picture> {
  return decoding(name, async () => {
    const { isPalette, format, bitsPerSample, space } = await opened(file).metadata();
    const inked = space === 'cmyk';
    const image = inked ? opened(file).pipelineColourspace('cmyk').toColourspace('cmyk') : opened(file);
    const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
    const { width, height, channels } = info;
    const sample = (at: number, channel: number): number => data[at * channels + channel] ?? 0;
    // Pillow turns inks into colours by this product, where sharp would use a printer's profile.
    const plane = (channel: number): Uint8Array =>
      new Uint8Array(width * height).map((_, at) =>
        inked ? Math.round(((255 - sample(at, channel)) * (255 - sample(at, 3))) / 255) : sample(at, channel),
      );
    const paletted = isPalette || format === 'gif' || bitsPerSample === 1;
    const alpha = channels === 4 && !inked ? plane(3) : null;
    return { width, height, red: plane(0), green: plane(1), blue: plane(2), alpha, paletted };
  });
}

export function frameOf(name: string, file: Buffer): Promise<Frame> {
  return decoding(name, async () => {
    const { data, info } = await sharp(file, { autoOrient: true, failOn: 'error' })
      .resize(JUDGE_PIXELS, JUDGE_PIXELS, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: 'white' })
      .png()
      .toBuffer({ resolveWithObject: true });
    return { png: data, width: info.width, height: info.height };
  });
}

/** As Pillow opens it: no colour profile, and no turning by EXIF. */
function opened(file: Buffer): Sharp {
  return sharp(file, { ignoreIcc: true, failOn: 'error' });
}

function decoding<T>(name: string, decode: () => Promise<T>): Promise<T> {
  return decode().catch((error: unknown) => {
    throw new EnvironmentError(`The image ${quoted(name)} is damaged`, { cause: error });
  });
}
