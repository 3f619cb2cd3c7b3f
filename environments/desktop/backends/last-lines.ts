import type { Readable } from 'node:stream';

const KEPT_CHARACTERS = 4000;

/** Drains the streams, and gives their last few lines on request. */
export function lastLinesOf(...streams: Readable[]): (count?: number) => string[] {
  let text = '';
  for (const stream of streams) {
    stream.on('data', (chunk: Buffer) => {
      text = (text + chunk.toString()).slice(-KEPT_CHARACTERS);
    });
  }
  return (count = 3) =>
    text
      .split('\n')
      .map((line) => line.trim().slice(0, 300))
      .filter(Boolean)
      .slice(-count);
}
