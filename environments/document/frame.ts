import sharp from 'sharp';
import type { Frame } from '../../src/core/environment.ts';
import { area, type Box, inflate, overlaps, type Size } from '../../src/core/geometry.ts';
import { printedOn } from './print.ts';
import type { SourcePage } from './source.ts';

/** A page as the agent sees it. */
export interface PaintedPage {
  frame: Frame;
  printed: Box[];
  /** Made when a task first needs it. */
  withMargin?: Promise<Frame>;
}

// About what providers take without scaling it down.
const MAX_AREA = 1_500_000;
const MAX_SIDE = 3000;
/** A smaller image is enlarged until its longer side has this length. */
const MIN_SIDE = 640;
/** What the largest bundled stamp needs, with a gap around it. */
const STAMP_ROOM: Size = { width: 460, height: 300 };

/** Pixels of the frame for each unit of the page. */
export function scaleOf({ size, unit }: SourcePage): number {
  const longer = Math.max(size.width, size.height);
  const largest = Math.min(Math.sqrt(MAX_AREA / area(size)), MAX_SIDE / longer);
  return unit === 'points' ? largest : Math.min(largest, Math.max(1, MIN_SIDE / longer));
}

export async function paintPage(page: SourcePage, signal: AbortSignal): Promise<PaintedPage> {
  const scaled = (length: number): number => Math.max(1, Math.round(length * scaleOf(page)));
  const size = { width: scaled(page.size.width), height: scaled(page.size.height) };
  const pixels = await page.paint(size, signal);
  const png = await sharp(pixels, { raw: { ...size, channels: 4 } })
    .removeAlpha()
    .png()
    .toBuffer();
  return { frame: { ...size, png }, printed: printedOn(pixels, size) };
}

/** With a blank margin at its foot, if a stamp would find no place that is clear of the answer. */
export async function withRoomForStamp(painted: PaintedPage, keepClear: readonly Box[]): Promise<Frame> {
  if (hasRoom(painted.frame, keepClear)) return painted.frame;
  painted.withMargin ??= addMargin(painted.frame);
  return painted.withMargin;
}

async function addMargin(frame: Frame): Promise<Frame> {
  const [right, bottom] = [Math.max(STAMP_ROOM.width - frame.width, 0), STAMP_ROOM.height];
  const png = await sharp(frame.png).extend({ right, bottom, background: 'white' }).png().toBuffer();
  return { png, width: frame.width + right, height: frame.height + bottom };
}

function hasRoom(frame: Size, keepClear: readonly Box[]): boolean {
  for (let y = frame.height - STAMP_ROOM.height; y >= 0; y -= 20) {
    for (let x = frame.width - STAMP_ROOM.width; x >= 0; x -= 20) {
      const room = inflate({ x, y, ...STAMP_ROOM }, -4);
      if (!keepClear.some((box) => overlaps(room, box))) return true;
    }
  }
  return false;
}
