import { inflate } from '../../src/core/geometry.ts';
import type { Region } from '../../src/core/schema/manifest.ts';
import type { Pixels } from '../../src/host/pixels.ts';

const MIN_SIDE = 16;
const MIN_FONT_SIZE = 11;
const MIN_CONTRAST = 3;

/** Why a person could not read a button in this frame, or null. With a phone's density, the floors are in dp. */
export function legibilityProblem(frame: Pixels, { box, fontSize }: Region, density?: number): string | null {
  const [pixelsPerUnit, unit] = density ? [density, 'dp'] : [1, 'px'];
  if (Math.min(box.width, box.height) < MIN_SIDE * pixelsPerUnit) return `it is smaller than ${MIN_SIDE} ${unit}`;
  if (fontSize !== undefined && fontSize < MIN_FONT_SIZE * pixelsPerUnit)
    return `its label is smaller than ${MIN_FONT_SIZE} ${unit}`;
  // Leaves out the border and the rounded corners, which have contrast even where the label has none.
  const { x, y, width, height } = inflate(box, -Math.floor(Math.min(box.width, box.height) / 4));
  let [darkest, lightest] = [1, 0];
  for (let row = y; row < y + height; row += 1) {
    for (let column = x; column < x + width; column += 1) {
      const value = luminance(frame.rgb, (row * frame.width + column) * 3);
      darkest = Math.min(darkest, value);
      lightest = Math.max(lightest, value);
    }
  }
  const contrast = (lightest + 0.05) / (darkest + 0.05);
  return contrast < MIN_CONTRAST ? `its contrast is ${contrast.toFixed(1)}:1, under ${MIN_CONTRAST}:1` : null;
}

const LINEAR = Array.from({ length: 256 }, (_, channel) => {
  const share = channel / 255;
  return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
});

/** Relative luminance as WCAG defines it. */
function luminance(pixels: Uint8Array, offset: number): number {
  const linear = (channel: number): number => LINEAR[pixels[offset + channel] ?? 0] ?? 0;
  return 0.2126 * linear(0) + 0.7152 * linear(1) + 0.0722 * linear(2);
}
