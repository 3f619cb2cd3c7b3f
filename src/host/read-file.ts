import { constants, readFileSync, statSync } from 'node:fs';
import { open, readFile, stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, messageOf } from '../core/errors.ts';
import { tooLarge } from '../core/limits.ts';

const CHUNK_BYTES = 1 << 16;
const POLL_MS = 2;
// In `generate > pipe & trompe list pipe`, the writer may come second.
const WRITER_MS = 2000;

/** A file that the user named, who may also name a pipe or a device. It is read no further than `maxBytes`. */
export async function readNamed(file: string, maxBytes: number): Promise<Buffer> {
  const stats = await orInputError(file, () => statSync(file));
  if (stats.isDirectory()) throw new InputError(`${file} is a folder. Name a file.`);
  if (stats.size > maxBytes) throw tooLarge(file, maxBytes);
  // Every command reads hundreds of small files, where asynchronous calls would cost several times as much.
  if (stats.isFile()) return orInputError(file, () => readFileSync(file));
  return orInputError(file, () => readStream(chunksOf(file, stats.isFIFO()), file, maxBytes));
}

/** A file that was found, or that data names. A pipe there would keep the command waiting for ever. */
export async function readRegular(file: string, maxBytes: number, name: string = file): Promise<Buffer> {
  const stats = await orInputError(name, () => stat(file));
  if (!stats.isFile()) throw notAFile(name);
  if (stats.size > maxBytes) throw tooLarge(name, maxBytes);
  return orInputError(name, () => readFile(file));
}

export async function readStream(chunks: AsyncIterable<Buffer>, name: string, maxBytes: number): Promise<Buffer> {
  const kept: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge(name, maxBytes);
    kept.push(chunk);
  }
  return Buffer.concat(kept);
}

export function notAFile(name: string): InputError {
  return new InputError(`${name} is not a file, but a folder, a pipe or a device. Put a file in its place.`);
}

export async function orInputError<T>(path: string, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`Cannot read ${path}: ${messageOf(error)}`);
  }
}

/** It never blocks a thread, which would keep the process from ending at Ctrl-C. */
async function* chunksOf(file: string, isPipe: boolean): AsyncGenerator<Buffer> {
  const handle = await open(file, constants.O_RDONLY | constants.O_NONBLOCK);
  const buffer = Buffer.alloc(CHUNK_BYTES);
  // A pipe that nobody has opened yet reads as one that has ended.
  let patientUntil = isPipe ? performance.now() + WRITER_MS : 0;
  try {
    for (;;) {
      const read = await handle.read(buffer, 0, CHUNK_BYTES, null).catch((error) => {
        if (error.code !== 'EAGAIN') throw error;
      });
      if (read?.bytesRead !== 0) patientUntil = 0;
      if (read?.bytesRead) yield Buffer.from(buffer.subarray(0, read.bytesRead));
      else if (!read || performance.now() < patientUntil) await sleep(POLL_MS);
      else if (patientUntil > 0) throw new InputError(`${file} is a pipe that nothing writes to. Name a file.`);
      else return;
    }
  } finally {
    await handle.close();
  }
}
