import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { z } from 'zod';
import { MAX_FROZEN_BYTES } from '../../src/core/limits.ts';
import type { FrozenPayload } from '../../src/core/schema/manifest.ts';

const packSchema = z.object({ manifest: z.unknown(), images: z.record(z.string(), z.string()) });

/** Where the one file lies that stands for a frozen folder. */
export function packFile(folder: string): string {
  return `${folder}.json.br`;
}

/** JSON under Brotli, with the images in base64. */
export function pack({ manifest, images }: FrozenPayload): Buffer {
  const encoded = Object.fromEntries([...images].map(([file, bytes]) => [file, bytes.toString('base64')]));
  const json = JSON.stringify({ manifest, images: encoded });
  return brotliCompressSync(json, { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } });
}

/** Nothing in it is verified yet. Throws for bytes that are no pack. */
export function unpack(bytes: Buffer): { manifest: unknown; images: Map<string, Buffer> } {
  const json = brotliDecompressSync(bytes, { maxOutputLength: MAX_FROZEN_BYTES }).toString();
  const { manifest, images } = packSchema.parse(JSON.parse(json));
  return {
    manifest,
    images: new Map(Object.entries(images).map(([file, text]) => [file, Buffer.from(text, 'base64')])),
  };
}
