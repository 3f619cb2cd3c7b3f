import { join } from 'node:path';
import { hashJson } from '../../../core/hash.ts';
import { parseDocuments } from '../../documents.ts';
import { readText } from '../../files.ts';
import { Unsupported } from '../format.ts';
import type { ConvertedTask } from './task.ts';

interface Claim {
  set: string;
  file: string;
  place: string;
  source: string;
  convert(id: string): ConvertedTask;
}

/** Keeps ids apart, within one import and from what earlier ones left in the folder. */
export class Ids {
  /** Tasks whose plain id belongs to a task of another file. */
  readonly lengthened: string[] = [];
  readonly #folder: string;
  readonly #bySet = new Map<string, Claim>();
  readonly #contents = new Map<string, string>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Null if this import has the task already, from another form of its file. */
  async claim(plain: string, claim: Claim): Promise<ConvertedTask | null> {
    // Some file systems take two ids that differ in case for one name.
    const key = plain.toLowerCase();
    const twin = this.#bySet.get(`${claim.set} ${key}`);
    if (twin?.file === claim.file) throw new Unsupported(`task_id: the task at ${twin.place} has it too. Change one`);
    if (twin) return null;
    const converted = claim.convert(plain);
    this.#bySet.set(`${claim.set} ${key}`, claim);
    const content = hashJson({ ...converted.task, source: '' });
    if (this.#contents.get(key) === content) return null;
    if (!this.#contents.has(key) && !(await this.#isAnothers(converted))) {
      this.#contents.set(key, content);
      return converted;
    }
    const id = `${plain}-${hashJson([claim.source, converted.task.goal, converted.task.start]).slice(0, 6)}`;
    if (this.#contents.get(id) === content) return null;
    if (this.#contents.has(id)) throw new Unsupported(`its id ${plain} is taken. Give its file another name`);
    this.#contents.set(id, content);
    this.lengthened.push(id);
    return claim.convert(id);
  }

  /** An edited task keeps its source, and a moved one its goal. One that shares neither is another task. */
  async #isAnothers({ task }: ConvertedTask): Promise<boolean> {
    const file = join(this.#folder, `${task.id}.yaml`);
    const earlier = await readText(file)
      .then((text) => parseDocuments(text, file)[0]?.value)
      .catch(() => undefined);
    if (earlier?.kind !== 'task' || earlier.domain !== 'web') return false;
    return earlier.source !== task.source && earlier.goal !== task.goal;
  }
}
