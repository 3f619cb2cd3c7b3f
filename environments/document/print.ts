import type { Box, Size } from '../../src/core/geometry.ts';

const CELL = 16;
/** How far from the paper's brightness, of 255, a pixel must be to count as print. */
const INK = 40;

/** Boxes that together cover all that is printed on these RGBA pixels. They do not overlap. */
export function printedOn(pixels: Buffer, { width, height }: Size): Box[] {
  // The darkest channel, so that yellow counts too.
  const shades = new Uint8Array(width * height);
  const counts = new Uint32Array(256);
  for (let at = 0; at < shades.length; at++) {
    const shade = Math.min(pixels[4 * at] ?? 0, pixels[4 * at + 1] ?? 0, pixels[4 * at + 2] ?? 0);
    shades[at] = shade;
    counts[shade] = (counts[shade] ?? 0) + 1;
  }
  const paper = counts.indexOf(Math.max(...counts));
  const isInked = ({ x, y, width: across, height: down }: Box): boolean => {
    for (let row = y; row < y + down; row++) {
      for (let at = row * width + x; at < row * width + x + across; at++)
        if (Math.abs((shades[at] ?? paper) - paper) > INK) return true;
    }
    return false;
  };
  const boxes: Box[] = [];
  for (let y = 0; y < height; y += CELL) {
    const stretches: Box[] = [];
    for (let x = 0; x < width; x += CELL) {
      const cell = { x, y, width: Math.min(CELL, width - x), height: Math.min(CELL, height - y) };
      if (!isInked(cell)) continue;
      const last = stretches.at(-1);
      if (last && last.x + last.width === x) last.width += cell.width;
      else stretches.push(cell);
    }
    for (const stretch of stretches) {
      const above = boxes.findLast(
        (box) => box.x === stretch.x && box.width === stretch.width && box.y + box.height === y,
      );
      if (above) above.height += stretch.height;
      else boxes.push(stretch);
    }
  }
  return boxes;
}
