import { createHash } from 'node:crypto';
import { open } from 'node:fs/promises';

const PIECES = 64;
const PIECE_BYTES = 64 * 1024;

/** Of the size and of evenly spaced pieces: enough to tell another video, without reading gigabytes for each command. */
export async function fingerprintOf(path: string): Promise<string> {
  const file = await open(path);
  try {
    const { size } = await file.stat();
    const hash = createHash('sha256').update(`${size}\n`);
    const piece = Buffer.alloc(PIECE_BYTES);
    for (let at = 0; at < size; at += Math.max(PIECE_BYTES, Math.floor(size / PIECES))) {
      const { bytesRead } = await file.read(piece, 0, PIECE_BYTES, at);
      hash.update(piece.subarray(0, bytesRead));
    }
    return hash.digest('hex');
  } finally {
    await file.close();
  }
}
