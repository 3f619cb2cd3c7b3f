import { extname } from 'node:path';
import { html } from 'hono/html';
import sharp, { type OverlayOptions } from 'sharp';
import type { Frame } from '../core/environment.ts';
import type { Size } from '../core/geometry.ts';

const TILE = 640;
const GAP = 12;
const LINE = 15;
const CAPTION = 2 * LINE + 6;
const PAGE: Size = { width: 3 * (TILE + GAP) + GAP, height: 2100 };

interface Tile extends Size {
  jpeg: Buffer;
  caption: readonly string[];
}

/** Many frames, small and side by side, for a person to look through. */
export class ContactSheet {
  readonly #tiles = new Map<string, Tile>();

  /** `caption` has up to two lines. */
  async add(id: string, { png }: Frame, caption: readonly string[]): Promise<void> {
    const small = sharp(png).resize(TILE, TILE, { fit: 'inside', withoutEnlargement: true });
    const { data, info } = await small
      .jpeg({ quality: 92, chromaSubsampling: '4:4:4' })
      .toBuffer({ resolveWithObject: true });
    this.#tiles.set(id, { jpeg: data, width: info.width, height: info.height, caption });
  }

  /** Writes the frames of these ids in order, to `file` and on to NAME-2 and so on. Returns the files. */
  async write(file: string, ids: readonly string[]): Promise<string[]> {
    const rows = filled(
      ids.flatMap((id) => this.#tiles.get(id) ?? []),
      ({ width }) => width + GAP,
      PAGE.width - GAP,
    );
    const files: string[] = [];
    for (const [index, page] of filled(rows, heightOf, PAGE.height).entries()) {
      const extension = extname(file);
      const name = index === 0 ? file : `${file.slice(0, -extension.length)}-${index + 1}${extension}`;
      await drawPage(page, name);
      files.push(name);
    }
    return files;
  }
}

function heightOf(row: readonly Tile[]): number {
  return Math.max(...row.map(({ height }) => height)) + CAPTION + GAP;
}

function filled<T>(items: readonly T[], sizeOf: (item: T) => number, room: number): T[][] {
  const groups: T[][] = [];
  let left = 0;
  for (const item of items) {
    if (sizeOf(item) > left) {
      groups.push([]);
      left = room;
    }
    groups.at(-1)?.push(item);
    left -= sizeOf(item);
  }
  return groups;
}

async function drawPage(rows: readonly Tile[][], file: string): Promise<void> {
  const layers: OverlayOptions[] = [];
  let top = GAP;
  for (const row of rows) {
    let left = GAP;
    for (const { jpeg, width, caption } of row) {
      const lines = caption.map((line, index) => html`<text y="${(index + 1) * LINE}">${line}</text>`);
      const words =
        await html`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${CAPTION}" fill="#fff" font-family="sans-serif" font-size="12">${lines}</svg>`;
      layers.push({ input: Buffer.from(words.toString()), left, top }, { input: jpeg, left, top: top + CAPTION });
      left += width + GAP;
    }
    top += heightOf(row);
  }
  const ground = { width: PAGE.width, height: top, channels: 3, background: '#33363d' } as const;
  await sharp({ create: ground }).composite(layers).toFile(file);
}
