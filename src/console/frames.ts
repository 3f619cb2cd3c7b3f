import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { Frame } from '../core/environment.ts';
import type { StoredFrame } from '../core/episode.ts';
import { sha256 } from '../core/hash.ts';

const FRAME_FILE = /^frames\/[0-9a-f]{64}\.png$/;
const IN_MEMORY = 200;

/** Frames by their hash. One can be read as soon as it is named, so the page never waits for the disk. */
export class Frames {
  readonly #folder: string;
  readonly #recent = new Map<string, Buffer>();
  readonly #unwritten = new Map<string, Buffer>();
  readonly #written = new Set<string>();
  readonly #names = new WeakMap<Buffer, string>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** For a frame that can be made again, such as a preview. It never reaches the disk. */
  lend({ png, width, height }: Frame): StoredFrame {
    const file = this.#names.get(png) ?? `frames/${sha256(png)}.png`;
    this.#names.set(png, file);
    this.#recent.delete(file);
    this.#recent.set(file, png);
    const [oldest = ''] = this.#recent.keys();
    if (this.#recent.size > IN_MEMORY) this.#recent.delete(oldest);
    return { file, width, height };
  }

  keep(frame: Frame): StoredFrame {
    const stored = this.lend(frame);
    if (!this.#written.has(stored.file)) this.#unwritten.set(stored.file, frame.png);
    return stored;
  }

  async flush(): Promise<void> {
    for (const [file, png] of this.#unwritten) {
      await writeFileAtomic(join(this.#folder, file), png);
      this.#written.add(file);
      this.#unwritten.delete(file);
    }
  }

  async read(file: string): Promise<Buffer | null> {
    if (!FRAME_FILE.test(file)) return null;
    return this.#recent.get(file) ?? this.#unwritten.get(file) ?? readFile(join(this.#folder, file)).catch(() => null);
  }
}
