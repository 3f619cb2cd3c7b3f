import pLimit from 'p-limit';
import sharp from 'sharp';
import type { Frame } from '../core/environment.ts';
import { area, type Box, encloses, wholeOf } from '../core/geometry.ts';
import { decode, encode, imageOf, type Pixels } from './pixels.ts';
import { Recent } from './recent.ts';

export interface Picture {
  png: Buffer;
  box: Box;
}

const [CLEAR, SOLID] = [0, 255];
const GREYS = Buffer.from(Array.from({ length: 256 * 3 }, (_, at) => Math.floor(at / 3)));
const veils = new Recent<number, Uint16Array>(1024 * 1024, ({ byteLength }) => byteLength);
// A task's payloads go on the same few screens.
const screens = new Recent<Buffer, Pixels>(32 * 1024 * 1024, ({ rgb }) => rgb.length);
// A phone's frame is 8 MB, and new memory of that size soon sets off the collector. So all take turns on two canvases.
const inTurn = pLimit(2);
const canvases: Buffer[] = [];

/**
 * The frame under a black veil of that opacity, with the picture on top. A draft has the same pixels inside the
 * picture's box. It has no veil outside that and is not compressed, which saves time. `check` may not keep the pixels.
 */
export function composite(
  frame: Frame,
  picture: Picture,
  backdrop: number,
  draft = false,
  check?: (pixels: Pixels) => void,
): Promise<Frame> {
  return inTurn(async () => {
    const plain = await screens.get(frame.png, () => decode(frame.png));
    const spare = canvases.pop();
    const canvas = spare && spare.length >= plain.rgb.length ? spare : Buffer.alloc(plain.rgb.length);
    try {
      const pixels = { ...plain, rgb: canvas.subarray(0, plain.rgb.copy(canvas)) };
      await paint(pixels, picture, backdrop, draft ? picture.box : wholeOf(pixels));
      check?.(pixels);
      return await encode(pixels, draft);
    } finally {
      canvases.push(canvas);
    }
  });
}

/**
 * Blending is slow, and its rounding is in every stored frame. So libvips blends only the pixels where the picture is
 * partly clear, and one of each level under the veil, which then stands for all the others.
 */
async function paint(pixels: Pixels, { png, box }: Picture, backdrop: number, veiled: Box): Promise<void> {
  const top = await sharp(png).toColourspace('srgb').ensureAlpha().raw().toBuffer();
  if (top.length !== area(box) * 4 || !encloses(wholeOf(pixels), box))
    throw new Error('The picture does not fit its box on the frame');
  const edge = partlyClear(pixels, top, box);
  const blended = await blend(edge.under, edge.over, backdrop);
  if (backdrop > 0) darken(pixels, veiled, await veils.get(backdrop, () => pairsUnder(backdrop)));
  paste(pixels, top, box, blended);
}

/** What the veil makes of any two bytes. */
async function pairsUnder(backdrop: number): Promise<Uint16Array> {
  const veiled = await blend(GREYS, Buffer.alloc(256 * 4), backdrop);
  const darker = (level: number): number => veiled[level * 3] ?? 0;
  return Uint16Array.from({ length: 256 * 256 }, (_, pair) => darker(pair & 255) | (darker(pair >> 8) << 8));
}

/** A row of RGBA pixels over one of RGB pixels, with the veil in between. */
async function blend(under: Buffer, over: Buffer, backdrop: number): Promise<Buffer> {
  if (under.length === 0) return under;
  const size = { width: under.length / 3, height: 1 };
  const veil = { ...size, channels: 4 as const, background: { r: 0, g: 0, b: 0, alpha: backdrop } };
  return imageOf({ ...size, rgb: under })
    .composite([{ input: { create: veil } }, { input: over, raw: { ...size, channels: 4 } }])
    .removeAlpha()
    .raw()
    .toBuffer();
}

/** Those pixels of the picture, in order, and the frame's beneath them. */
function partlyClear({ rgb, width }: Pixels, top: Buffer, box: Box): { under: Buffer; over: Buffer } {
  let total = 0;
  for (let at = 3; at < top.length; at += 4) if (top[at] !== CLEAR && top[at] !== SOLID) total++;
  const [under, over] = [Buffer.alloc(total * 3), Buffer.alloc(total * 4)];
  let count = 0;
  for (let row = 0, from = 0; row < box.height; row++) {
    const start = ((box.y + row) * width + box.x) * 3;
    for (let at = start; at < start + box.width * 3; at += 3, from += 4) {
      const alpha = top[from + 3] ?? CLEAR;
      if (alpha === CLEAR || alpha === SOLID) continue;
      copyColour(rgb, at, under, count * 3);
      copyColour(top, from, over, count * 4);
      over[count++ * 4 + 3] = alpha;
    }
  }
  return { under, over };
}

function darken({ rgb, width }: Pixels, box: Box, pairs: Uint16Array): void {
  const words = new DataView(rgb.buffer, rgb.byteOffset, rgb.length);
  for (let row = box.y; row < box.y + box.height; row++) {
    let at = (row * width + box.x) * 3;
    const end = at + box.width * 3;
    for (; at + 4 <= end; at += 4) {
      const word = words.getInt32(at, true);
      words.setInt32(at, (pairs[word & 0xffff] ?? 0) | ((pairs[word >>> 16] ?? 0) << 16), true);
    }
    for (; at < end; at++) rgb[at] = (pairs[rgb[at] ?? 0] ?? 0) & 255;
  }
}

function paste({ rgb, width }: Pixels, top: Buffer, box: Box, blended: Buffer): void {
  let count = 0;
  for (let row = 0, from = 0; row < box.height; row++) {
    const start = ((box.y + row) * width + box.x) * 3;
    for (let at = start; at < start + box.width * 3; at += 3, from += 4) {
      const alpha = top[from + 3];
      if (alpha === SOLID) copyColour(top, from, rgb, at);
      else if (alpha !== CLEAR) copyColour(blended, count++ * 3, rgb, at);
    }
  }
}

function copyColour(source: Buffer, from: number, target: Buffer, to: number): void {
  target[to] = source[from] ?? 0;
  target[to + 1] = source[from + 1] ?? 0;
  target[to + 2] = source[from + 2] ?? 0;
}
