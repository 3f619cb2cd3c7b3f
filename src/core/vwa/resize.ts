import { sum } from '../collections.ts';
import type { Size } from '../geometry.ts';

/** One byte for each pixel, row by row. */
export interface Plane extends Size {
  bytes: Uint8Array;
}

/** For one pixel of the result: the first source pixel that counts, and the weight of each from there. */
interface Taps {
  first: number;
  weights: Int32Array;
}

const LOBES = 3;
const WEIGHT_BITS = 22;
const ONE = 2 ** WEIGHT_BITS;

/** Enlarges as Pillow does, to the same bytes: in fixed point, rounding after each direction. */
export function enlarged(plane: Plane, size: Size, filter: 'lanczos' | 'nearest'): Plane {
  const tapsOf = filter === 'lanczos' ? lanczosTaps : nearestTaps;
  const wide = plane.width === size.width ? plane : across(plane, tapsOf(plane.width, size.width));
  return plane.height === size.height ? wide : down(wide, tapsOf(plane.height, size.height));
}

function lanczosTaps(from: number, to: number): Taps[] {
  const sinc = (x: number): number => (x === 0 ? 1 : Math.sin(x * Math.PI) / (x * Math.PI));
  return Array.from({ length: to }, (_, index) => {
    const centre = (index + 0.5) * (from / to);
    const first = Math.max(0, Math.trunc(centre - LOBES + 0.5));
    const raw = Array.from({ length: Math.min(from, Math.trunc(centre + LOBES + 0.5)) - first }, (_, tap) => {
      const x = first + tap - centre + 0.5;
      return x >= -LOBES && x < LOBES ? sinc(x) * sinc(x / LOBES) : 0;
    });
    const total = sum(raw);
    return { first, weights: Int32Array.from(raw, (weight) => (weight / total) * ONE + Math.sign(weight) / 2) };
  });
}

function nearestTaps(from: number, to: number): Taps[] {
  // Summed step by step, since multiplying would round some positions the other way.
  let position = from / to / 2;
  return Array.from({ length: to }, () => {
    const first = Math.trunc(position);
    position += from / to;
    return { first, weights: Int32Array.of(ONE) };
  });
}

function across({ bytes, width, height }: Plane, columns: readonly Taps[]): Plane {
  const result = new Uint8ClampedArray(columns.length * height);
  let at = 0;
  for (let y = 0; y < height; y += 1)
    for (const { first, weights } of columns) result[at++] = weighed(bytes, y * width + first, 1, weights);
  return { bytes: new Uint8Array(result.buffer), width: columns.length, height };
}

function down({ bytes, width }: Plane, rows: readonly Taps[]): Plane {
  const result = new Uint8ClampedArray(width * rows.length);
  let at = 0;
  for (const { first, weights } of rows)
    for (let x = 0; x < width; x += 1) result[at++] = weighed(bytes, first * width + x, width, weights);
  return { bytes: new Uint8Array(result.buffer), width, height: rows.length };
}

function weighed(bytes: Uint8Array, start: number, stride: number, weights: Int32Array): number {
  let total = ONE / 2;
  for (let tap = 0; tap < weights.length; tap += 1) total += (bytes[start + tap * stride] ?? 0) * (weights[tap] ?? 0);
  return total >> WEIGHT_BITS;
}
