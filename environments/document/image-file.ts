import sharp, { type Sharp } from 'sharp';
import { firstLineOf, InputError } from '../../src/core/errors.ts';
import { excessOfPixels, MAX_PIXELS } from '../../src/core/limits.ts';
import type { SourcePage } from './source.ts';

type Strictness = 'warning' | 'error';

/** Warnings that the sound pictures of some phones and scanners cause. */
const QUIRKS = /extraneous bytes|Invalid SOS parameters|unknown JFIF|unknown Adobe/i;

/** A PNG or JPEG as one page: upright, in sRGB, on white. */
export async function imagePage(name: string, bytes: Buffer, reread: () => Promise<Buffer>): Promise<SourcePage> {
  const damaged = (error: unknown): never => {
    throw new InputError(`${name} is damaged (${firstLineOf(error)}). Save or scan it again.`);
  };
  const { autoOrient: size } = await sharp(bytes, { limitInputPixels: false, failOn: 'error' })
    .metadata()
    .catch(damaged);
  const excess = excessOfPixels(size);
  if (excess) throw new InputError(`${name} ${excess}.`);
  await decodeWhole(bytes).catch(damaged);
  return {
    size,
    unit: 'pixels',
    runs: [],
    paint: async ({ width, height }) =>
      decode(await reread(), 'error')
        .autoOrient()
        .flatten({ background: 'white' })
        .resize(width, height, { fit: 'fill' })
        .toColourspace('srgb')
        .ensureAlpha()
        .raw({ depth: 'uchar' })
        .toBuffer(),
  };
}

/** Rejects if it is damaged, which its header does not tell. */
export async function decodeWhole(bytes: Buffer): Promise<void> {
  const attempt = (failOn: Strictness): Promise<Buffer> =>
    decode(bytes, failOn).resize(64, 64, { fit: 'fill' }).raw().toBuffer();
  await attempt('warning').catch((error) =>
    QUIRKS.test(firstLineOf(error)) ? attempt('error') : Promise.reject(error),
  );
}

function decode(bytes: Buffer, failOn: Strictness): Sharp {
  return sharp(bytes, { limitInputPixels: MAX_PIXELS, failOn });
}
