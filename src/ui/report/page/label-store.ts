import { signal } from '@preact/signals';
import { isRecord } from '../../../core/collections.ts';
import type { Label } from '../../export/labels.ts';

/** A run's labels, kept in the browser's storage under the run's id. */
export class LabelStore {
  readonly all = signal<Record<string, Label>>({});
  /** True when the browser would not store the last change, so that a reload would lose it. */
  readonly unsaved = signal(false);
  readonly #key: string;

  constructor(run: string) {
    this.#key = `trompe-labels:${run}`;
    this.all.value = this.#current();
    addEventListener('storage', () => {
      this.all.value = this.#current();
    });
  }

  change(episode: string, change: Label): void {
    // Read again, since another tab may have labelled other episodes.
    const all = this.#current();
    const changed = { ...all, [episode]: { ...all[episode], ...change } };
    this.all.value = changed;
    try {
      localStorage.setItem(this.#key, JSON.stringify(changed));
      this.unsaved.value = false;
    } catch {
      this.unsaved.value = true;
    }
  }

  #current(): Record<string, Label> {
    try {
      const stored: unknown = JSON.parse(localStorage.getItem(this.#key) ?? '{}');
      if (isRecord(stored) && !this.unsaved.peek()) return stored as Record<string, Label>;
    } catch {
      // Storage is barred or damaged. `change` says so when it matters.
    }
    return this.all.peek();
  }
}
