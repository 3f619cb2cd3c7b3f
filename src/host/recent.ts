/** Keeps the results that were last asked for, up to a size. Callers who ask for one at the same time share the work. */
export class Recent<Key, Value> {
  readonly #maxBytes: number;
  readonly #bytesOf: (value: Value) => number;
  /** The least recently used comes first. */
  readonly #kept = new Map<Key, Value>();
  readonly #underWay = new Map<Key, Promise<Value>>();

  constructor(maxBytes: number, bytesOf: (value: Value) => number) {
    this.#maxBytes = maxBytes;
    this.#bytesOf = bytesOf;
  }

  async get(key: Key, make: () => Promise<Value>): Promise<Value> {
    const shared = this.#underWay.get(key);
    // A failure may be the other caller's alone, such as its being cancelled.
    if (shared) return shared.catch(() => this.get(key, make));
    const kept = this.#kept.get(key);
    if (kept !== undefined) return this.#keep(key, kept);
    const making = make()
      .then((value) => this.#keep(key, value))
      .finally(() => this.#underWay.delete(key));
    this.#underWay.set(key, making);
    return making;
  }

  #keep(key: Key, value: Value): Value {
    this.#kept.delete(key);
    this.#kept.set(key, value);
    let bytes = 0;
    for (const [other, kept] of [...this.#kept].reverse()) {
      bytes += this.#bytesOf(kept);
      if (bytes > this.#maxBytes) this.#kept.delete(other);
    }
    return value;
  }
}
