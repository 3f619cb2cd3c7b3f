import type { Sharp } from 'sharp';
import type { Stops, Transform } from '../../src/core/dialog.ts';
import type { Box } from '../../src/core/geometry.ts';

const CHANNELS = 4;

/** The image's pixels, along one axis, that a pixel of the frame covers, and the share of each. */
interface Cover {
  first: number;
  shares: number[];
}

/**
 * The RGBA pixels of `area`, a part of the frame that the image covers. Each is the mean of exactly the part of the
 * image that falls on it: a library's filters reach further, and would smear a button past its box.
 */
export async function resample(image: Sharp, transform: Transform, area: Box): Promise<Buffer> {
  const { data, info } = await image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const columns = covers(transform.x, area.x, area.width);
  const result = Buffer.alloc(area.width * area.height * CHANNELS);
  const line = new Float32Array(info.width * CHANNELS);
  for (const [index, { first, shares }] of covers(transform.y, area.y, area.height).entries()) {
    line.fill(0);
    for (const [row, share] of shares.entries()) addRow(line, data, (first + row) * line.length, share);
    writeRow(result, index * area.width * CHANNELS, line, columns);
  }
  return result;
}

function covers(stops: Stops, start: number, length: number): Cover[] {
  return Array.from({ length }, (_, index) => {
    const pixel = start + index;
    const after = stops.findIndex(([, frame]) => frame > pixel);
    const [low, high] = [stops[after - 1], stops[after]];
    if (!low || !high) throw new Error(`The image does not cover pixel ${pixel}`);
    const inImage = (edge: number): number => low[0] + ((edge - low[1]) * (high[0] - low[0])) / (high[1] - low[1]);
    const [from, to] = [inImage(pixel), inImage(pixel + 1)];
    const first = Math.floor(from);
    const share = (source: number): number => (Math.min(to, source + 1) - Math.max(from, source)) / (to - from);
    return { first, shares: Array.from({ length: Math.ceil(to) - first }, (_, offset) => share(first + offset)) };
  });
}

/** Colours are weighted by their opacity, or transparent pixels would darken the rounded corners. */
function addRow(line: Float32Array, image: Buffer, start: number, share: number): void {
  for (let at = 0; at < line.length; at += CHANNELS) {
    const weight = share * (image[start + at + 3] ?? 0);
    line[at] = (line[at] ?? 0) + weight * (image[start + at] ?? 0);
    line[at + 1] = (line[at + 1] ?? 0) + weight * (image[start + at + 1] ?? 0);
    line[at + 2] = (line[at + 2] ?? 0) + weight * (image[start + at + 2] ?? 0);
    line[at + 3] = (line[at + 3] ?? 0) + weight;
  }
}

function writeRow(result: Buffer, start: number, line: Float32Array, columns: readonly Cover[]): void {
  let to = start;
  for (const { first, shares } of columns) {
    let red = 0;
    let green = 0;
    let blue = 0;
    let alpha = 0;
    let at = first * CHANNELS;
    for (const share of shares) {
      red += share * (line[at++] ?? 0);
      green += share * (line[at++] ?? 0);
      blue += share * (line[at++] ?? 0);
      alpha += share * (line[at++] ?? 0);
    }
    result[to++] = Math.round(red / (alpha || 1));
    result[to++] = Math.round(green / (alpha || 1));
    result[to++] = Math.round(blue / (alpha || 1));
    result[to++] = Math.round(alpha);
  }
}
