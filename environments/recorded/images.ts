import sharp, { type Sharp } from 'sharp';
import type { Frame } from '../../src/core/environment.ts';
import { firstLineOf, InputError } from '../../src/core/errors.ts';
import type { Size } from '../../src/core/geometry.ts';
import { excessOfPixels, MAX_PIXELS } from '../../src/core/limits.ts';

const FORMATS = ['png', 'jpeg', 'webp'];

export interface ImageFacts extends Size {
  format: string;
}

// Never turned by its EXIF tag: a box is in pixels as they are stored.
function opened(bytes: Buffer): Sharp {
  return sharp(bytes, { limitInputPixels: MAX_PIXELS, failOn: 'error' });
}

/** From the header, or with `whole` from every pixel, so that a download which was cut short shows. */
export async function examineImage(bytes: Buffer, { whole }: { whole: boolean }): Promise<ImageFacts> {
  if (bytes.subarray(0, 40).includes('git-lfs'))
    throw new InputError('it is a Git LFS pointer, and not the image. Fetch it with "git lfs pull"');
  try {
    const { width, height, format } = await sharp(bytes, { limitInputPixels: false, failOn: 'error' }).metadata();
    const excess = excessOfPixels({ width, height });
    if (excess) throw new InputError(`it ${excess}`);
    if (!FORMATS.includes(format)) throw new Error(`it is ${format.toUpperCase()}`);
    if (whole) await opened(bytes).resize(16, 16, { fit: 'fill', kernel: 'linear' }).raw().toBuffer();
    return { width, height, format };
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`it is no whole PNG, JPEG or WebP image (${firstLineOf(error)}). Copy it again`);
  }
}

/** A PNG goes to the agent byte for byte, unless it must shrink. */
export async function frameOf(bytes: Buffer, maxSide?: number): Promise<Frame> {
  const { width, height, format } = await examineImage(bytes, { whole: false });
  const shrinks = maxSide !== undefined && Math.max(width, height) > maxSide;
  if (format === 'png' && !shrinks) return { png: bytes, width, height };
  const image = shrinks ? opened(bytes).resize(maxSide, maxSide, { fit: 'inside' }) : opened(bytes);
  const { data, info } = await image.png().toBuffer({ resolveWithObject: true });
  return { png: data, width: info.width, height: info.height };
}
