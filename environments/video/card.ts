import type { Frame } from '../../src/core/environment.ts';
import { type Footage, layoutOf } from './footage.ts';
import { Painter } from './generator/painter.ts';
import { CENTRED, oval, polygon, rect, text } from './generator/shapes.ts';
import { clock } from './times.ts';

/** What shows before the first look: the video's length, and nothing of its content. */
export async function cardOf({ picture, seconds }: Footage): Promise<Frame> {
  const { frame } = layoutOf(picture);
  const [x, y] = [frame.width / 2, frame.height / 2 - 40];
  const canvas = await new Painter(frame).paint([
    rect(0, 0, frame.width, frame.height, '#20242b'),
    oval(x, y, 48, 48, '#3a414d'),
    polygon([x - 14, y - 22, x + 24, y, x - 14, y + 22], '#d7dce4'),
    text(`Length ${clock(seconds)}`, x, y + 96, 30, '#d7dce4', CENTRED),
  ]);
  return { ...frame, png: await canvas.encode('png') };
}
