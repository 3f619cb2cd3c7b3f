import { mkdir, readFile, stat, utimes, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { InputError, messageOf } from '../../../src/core/errors.ts';
import { MAX_MESSAGE_BYTES } from '../wire.ts';

// File managers show it, and a screen must look the same on every day.
const WRITTEN_AT = new Date('2025-03-10T09:30:00Z');

export async function write(path: string, bytes: Buffer): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, bytes);
    await utimes(path, WRITTEN_AT, WRITTEN_AT);
  } catch (error) {
    throw new InputError(`${messageOf(error)}. Write under ~ or /tmp`);
  }
}

/** Null for anything but a readable file: an agent may have left a folder there, or a pipe that never ends. */
export async function read(path: string): Promise<Buffer | null> {
  try {
    const found = await stat(path);
    if (!found.isFile()) return null;
    if (found.size > MAX_MESSAGE_BYTES / 2) throw new Error(`${path} is too large to read`);
    return await readFile(path);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR', 'EACCES', 'ELOOP'].includes(Object(error).code)) return null;
    throw error;
  }
}
