import { signal } from '@preact/signals';

/** A part that is null or empty is removed. */
export type Change = Record<string, string | number | null>;

/** All that a link can say, kept in the address's fragment: filters, the open episode, its step. */
export class Address {
  readonly #fragment = signal(location.hash);

  constructor() {
    addEventListener('hashchange', () => {
      this.#fragment.value = location.hash;
    });
  }

  get(name: string): string {
    return this.#parts().get(name) ?? '';
  }

  hrefOf(change: Change): string {
    const parts = this.#parts();
    for (const [name, value] of Object.entries(change)) {
      if (value === null || value === '') parts.delete(name);
      else parts.set(name, `${value}`);
    }
    // A bare "#" would scroll to the top.
    return `#${parts.toString() || 'all'}`;
  }

  /** The back button undoes this. */
  go(change: Change): void {
    location.hash = this.hrefOf(change);
    this.#fragment.value = location.hash;
  }

  /** For typing, and for how a thing is viewed, which should not fill the history. */
  replace(change: Change): void {
    history.replaceState(null, '', this.hrefOf(change));
    this.#fragment.value = location.hash;
  }

  #parts(): URLSearchParams {
    return new URLSearchParams(this.#fragment.value.replace(/^#(all$)?/, ''));
  }
}
