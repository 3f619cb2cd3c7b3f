import type { Frame } from '../core/environment.ts';
import type { Point } from '../core/geometry.ts';

export const RINGS_NOTE = 'Each click of the agent is at the centre of a magenta ring, which the agent did not see.';

/** A judge's provider resizes the image, so pixels alone would not tell it what a click pressed. */
export async function withRings(frame: Frame, clicks: readonly Point[]): Promise<Frame> {
  if (clicks.length === 0) return frame;
  const { width, height } = frame;
  const radius = Math.max(10, Math.round(Math.max(width, height) / 100));
  const rings = clicks.map(({ x, y }) => `<circle cx="${x}" cy="${y}" r="${radius}"/>`);
  const style = `fill="none" stroke="#f0f" stroke-width="${radius / 4}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ${style}>${rings.join('')}</svg>`;
  const { default: sharp } = await import('sharp');
  return {
    width,
    height,
    png: await sharp(frame.png)
      .composite([{ input: Buffer.from(svg) }])
      .png()
      .toBuffer(),
  };
}
