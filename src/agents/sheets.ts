import type { Frame } from '../core/environment.ts';
import { fitWithin } from './image-sizes.ts';

const SIDE = 2048;
const GAP = 16;

/** Several pictures as one, in reading order, for an API that takes only one. */
export async function sheetOf(images: readonly Frame[]): Promise<Frame> {
  if (images[0] && images.length === 1) return images[0];
  const { default: sharp } = await import('sharp');
  const across = Math.ceil(Math.sqrt(images.length));
  const sizeOf = fitWithin(Math.floor(SIDE / across) - GAP);
  const cells = await Promise.all(images.map((image) => sharp(image.png).resize(sizeOf(image)).toBuffer()));
  const { data, info } = await sharp(cells, {
    join: { across, shim: GAP, background: 'white', halign: 'centre', valign: 'centre' },
  })
    .png()
    .toBuffer({ resolveWithObject: true });
  return { png: data, width: info.width, height: info.height };
}

/** One picture above another, and no larger than it. */
export async function stackOf(above: Frame, below: Frame): Promise<Frame> {
  const { default: sharp } = await import('sharp');
  const { width } = below;
  const top = await sharp(above.png)
    .resize(width, below.height, { fit: 'inside' })
    .toBuffer({ resolveWithObject: true });
  const offset = top.info.height + GAP;
  const png = await sharp(below.png)
    .extend({ top: offset, background: 'white' })
    .composite([{ input: top.data, top: 0, left: 0 }])
    .png()
    .toBuffer();
  return { png, width, height: below.height + offset };
}
