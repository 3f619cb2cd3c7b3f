import type { Size } from '../../src/core/geometry.ts';

/** Three bytes for each pixel. */
export interface Crop extends Size {
  rgb: Buffer;
}

/** One byte for each pixel: 0 is the ground, and 255 the strongest stroke. */
export interface Ink extends Size {
  pixels: Uint8Array;
}

/** How far a pixel is from the ground, given its difference in each channel. */
type Separation = (red: number, green: number, blue: number) => number;

/** In the order that they are tried. */
export const SEPARATIONS: readonly Separation[] = [
  // Text on a plain ground, in any two colours.
  (red, green, blue) => Math.hypot(red, green, blue),
  // A coloured stamp over black print.
  (red, green, blue) => Math.hypot(red - green, green - blue, blue - red) / Math.SQRT2,
  // Light letters with a dark outline, over a picture, and the reverse.
  (red, green, blue) => Math.max(0, Math.min(red, green, blue)) * Math.sqrt(3),
  (red, green, blue) => Math.max(0, -Math.max(red, green, blue)) * Math.sqrt(3),
];

/** OCR reads strokes that are too faint for a person. This is 40 of 255 grey levels. */
const FAINTEST = 40 * Math.sqrt(3);
const STROKE_SHARE = 0.005;

/** Null where nothing stands out from the ground, which is the crop's median colour. */
export function inkOf({ rgb, width, height }: Crop, separation: Separation): Ink | null {
  const [red = 0, green = 0, blue = 0] = [0, 1, 2].map((channel) =>
    quantile(
      rgb.filter((_, at) => at % 3 === channel),
      0.5,
    ),
  );
  const distances = Uint16Array.from({ length: width * height }, (_, at) =>
    separation((rgb[3 * at] ?? 0) - red, (rgb[3 * at + 1] ?? 0) - green, (rgb[3 * at + 2] ?? 0) - blue),
  );
  const stroke = quantile(distances, 1 - STROKE_SHARE);
  if (stroke < FAINTEST) return null;
  return { width, height, pixels: Uint8Array.from(distances, (distance) => Math.min(255, (distance * 255) / stroke)) };
}

function quantile(values: Uint8Array | Uint16Array, share: number): number {
  return values.toSorted()[Math.floor(share * (values.length - 1))] ?? 0;
}

const FAINT = 48;

/** Wipes a button's border, corners and focus ring: all ink that hangs together with the crop's edge. */
export function withoutFrame({ pixels, width, height }: Ink): Ink {
  const wiped = pixels.slice();
  const waiting = [
    ...Array.from({ length: width }, (_, x) => [x, (height - 1) * width + x]),
    ...Array.from({ length: height }, (_, y) => [y * width, (y + 1) * width - 1]),
  ].flat();
  for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
    if ((wiped[at] ?? 0) <= FAINT) continue;
    wiped[at] = 0;
    const x = at % width;
    for (const row of [at - width, at, at + width])
      waiting.push(row, x > 0 ? row - 1 : row, x < width - 1 ? row + 1 : row);
  }
  return { width, height, pixels: wiped };
}
