import sharp, { type Sharp } from 'sharp';
import type { Frame } from '../core/environment.ts';
import type { Size } from '../core/geometry.ts';

/** Three bytes for each pixel, row by row. */
export interface Pixels extends Size {
  rgb: Buffer;
}

export async function decode(png: Buffer): Promise<Pixels> {
  const { data, info } = await sharp(png)
    .toColourspace('srgb')
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { rgb: data, width: info.width, height: info.height };
}

export function imageOf({ rgb, width, height }: Pixels): Sharp {
  return sharp(rgb, { raw: { width, height, channels: 3 } });
}

/** A draft is not compressed. */
export async function encode(pixels: Pixels, draft = false): Promise<Frame> {
  const png = await imageOf(pixels)
    .png(draft ? { compressionLevel: 0 } : {})
    .toBuffer();
  return { png, width: pixels.width, height: pixels.height };
}
