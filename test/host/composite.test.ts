import { randomBytes } from 'node:crypto';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { composite } from '../../src/host/composite.ts';

const noise = (width, height, channels) =>
  sharp(randomBytes(width * height * channels), { raw: { width, height, channels } })
    .png()
    .toBuffer();

test.each([0, 0.45])("under a veil of %d, a draft has the final frame's pixels where the picture is", async (veil) => {
  const frame = { png: await noise(90, 70, 3), width: 90, height: 70 };
  const picture = { png: await noise(40, 30, 4), box: { x: 13, y: 27, width: 40, height: 30 } };
  const inBox = ({ png }) => sharp(png).extract({ left: 13, top: 27, width: 40, height: 30 }).raw().toBuffer();
  const [final, draft] = await Promise.all([false, true].map((quick) => composite(frame, picture, veil, quick)));
  expect(await inBox(draft)).toEqual(await inBox(final));
  expect(await inBox(draft)).not.toEqual(await inBox(frame));
});

// Replay holds live frames against those of released runs, which libvips blended whole.
test.each([0, 0.32, 0.45, 0.5, 0.6, 1])('under a veil of %d, every pixel is as libvips blends it', async (veil) => {
  const size = { width: 301, height: 280 };
  const frame = { png: await noise(size.width, size.height, 3), ...size };
  // Each level of colour at each opacity.
  const rgba = Array.from({ length: 256 * 256 }, (_, at) => [at % 256, 255 - (at % 256), (at * 7) % 256, at >> 8]);
  const png = await sharp(Buffer.from(rgba.flat()), { raw: { width: 256, height: 256, channels: 4 } })
    .png()
    .toBuffer();
  const background = { r: 0, g: 0, b: 0, alpha: veil };
  const whole = await sharp(frame.png)
    .composite([{ input: { create: { ...size, channels: 4, background } } }, { input: png, left: 44, top: 9 }])
    .removeAlpha()
    .raw()
    .toBuffer();
  const ours = await composite(frame, { png, box: { x: 44, y: 9, width: 256, height: 256 } }, veil);
  expect((await sharp(ours.png).raw().toBuffer()).equals(whole)).toBe(true);
});

test('frames of several sizes that are painted at once leave no trace on each other', async () => {
  const picture = { png: await noise(20, 20, 4), box: { x: 5, y: 5, width: 20, height: 20 } };
  const frames = await Promise.all(
    [90, 30, 60, 120, 30].map(async (side) => ({ png: await noise(side, side, 3), width: side, height: side })),
  );
  const together = await Promise.all([...frames, ...frames].map((frame) => composite(frame, picture, 0.5)));
  for (const [index, frame] of [...frames, ...frames].entries())
    expect(together[index]).toEqual(await composite({ ...frame, png: Buffer.from(frame.png) }, picture, 0.5));
});
