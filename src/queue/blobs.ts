import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { MIB } from '../core/limits.ts';
import type { Offer } from './offer.ts';

/** A video may be larger than a Redis string can be. */
const PIECE_BYTES = 4 * MIB;

export interface Blob {
  id: number;
  pieces: number;
}

/** `source` is a file's path, or bytes. */
export async function putBlob(offer: Offer, id: number, source: string | Buffer): Promise<Blob> {
  const stream = typeof source === 'string' ? createReadStream(source, { highWaterMark: PIECE_BYTES }) : [source];
  let pieces = 0;
  for await (const piece of stream) {
    await offer.redis.hset(offer.key('blobs'), `${id}.${pieces}`, piece);
    pieces += 1;
  }
  return { id, pieces };
}

export async function saveBlob(offer: Offer, { id, pieces }: Blob, path: string): Promise<void> {
  async function* read(): AsyncGenerator<Buffer> {
    for (let index = 0; index < pieces; index += 1) {
      const piece = await offer.redis.hgetBuffer(offer.key('blobs'), `${id}.${index}`);
      if (!piece) throw new Error('The run is no longer on the queue.');
      yield piece;
    }
  }
  await mkdir(dirname(path), { recursive: true });
  await pipeline(read, createWriteStream(path));
}
