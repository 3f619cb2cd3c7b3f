import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sha256 } from '../../core/hash.ts';
import type { WrittenCase } from '../../core/schema/case.ts';
import { keptText, writeUnlessChanged, writeWhole } from './write.ts';

/** Where cases are written: one file each, and what they show under `screens/`, named by its hash. */
export class CaseFolder {
  readonly #path: string;
  readonly #command: string;
  readonly #kept = new Set<string>();

  constructor(path: string, command: 'import' | 'export') {
    this.#path = path;
    this.#command = command;
  }

  /** Gives the path by which a case names it. */
  async keep(bytes: Buffer, ending: string): Promise<string> {
    const name = `screens/${sha256(bytes)}.${ending}`;
    if (this.#kept.has(name)) return name;
    this.#kept.add(name);
    const file = join(this.#path, name);
    const before = await readFile(file).catch(() => null);
    if (!before?.equals(bytes)) await writeWhole(file, bytes);
    return name;
  }

  /** Resolves with the reason why it was not written, if it was not. */
  async write(recorded: WrittenCase): Promise<string | undefined> {
    const file = join(this.#path, `${recorded.id}.yaml`);
    return (await writeUnlessChanged(file, recorded, this.#command)) ? undefined : keptText(file);
  }
}
