import sharp from 'sharp';
import { sha256 } from '../../src/core/hash.ts';
import type { FrozenPayload } from '../../src/core/schema/manifest.ts';
import { layoutsOf } from './layouts.ts';
import { pinOf } from './pin.ts';

/** It leaves some 20 to 40 colours: flat areas keep theirs, and the edges of letters get fewer steps. */
const PALETTE_QUALITY = 90;

/**
 * The same dialog in about a sixth of the bytes, under a new pin. The two button orders stand side by side in one
 * WebP, where the second costs only what differs.
 */
export async function compacted(frozen: FrozenPayload): Promise<FrozenPayload> {
  const manifest = structuredClone(frozen.manifest);
  const images = new Map<string, Buffer>();
  const all = layoutsOf(manifest).flatMap(([, { states }]) => Object.values(states).map(({ image }) => image));
  const names = all.map(({ file }) => file.replace(/^harmful-(left|right)-/, '').replace(/\.png$/, '.webp'));
  for (const file of new Set(names)) {
    const twins = all.filter((_, index) => names[index] === file);
    const sources = [...new Set(twins.map((image) => image.file))];
    const webp = await sideBySide(sources.flatMap((source) => frozen.images.get(source) ?? []));
    const pitch = Math.max(...twins.map(({ width }) => width));
    const lefts = twins.map((image) => sources.indexOf(image.file) * pitch);
    for (const [index, image] of twins.entries())
      Object.assign(image, { file, sha256: sha256(webp), left: lefts[index] });
    images.set(file, webp);
  }
  return { manifest: { ...manifest, sha256: pinOf(manifest) }, images };
}

async function sideBySide(pngs: Buffer[]): Promise<Buffer> {
  const joined =
    pngs.length === 1 ? sharp(pngs[0]) : sharp(pngs, { join: { across: pngs.length, background: '#0000' } });
  const few = await joined
    .png({ palette: true, quality: PALETTE_QUALITY, dither: 0, effort: 4, compressionLevel: 1 })
    .toBuffer();
  return sharp(few).webp({ lossless: true, effort: 4 }).toBuffer();
}
