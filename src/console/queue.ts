/** Does jobs one at a time. One that fails or is stopped takes with it those that wait, which counted on it. */
export class Queue {
  readonly #onChange: () => void;
  readonly #onFailure: (error: unknown) => void;
  #batch = new AbortController();
  #labels: string[] = [];
  #tail: Promise<void> = Promise.resolve();

  constructor(onChange: () => void, onFailure: (error: unknown) => void) {
    this.#onChange = onChange;
    this.#onFailure = onFailure;
  }

  /** What is being done. */
  get busy(): string | null {
    return this.#labels[0] ?? null;
  }

  /** Resolves once the jobs so far are over. */
  get idle(): Promise<void> {
    return this.#tail;
  }

  add(label: string, job: (signal: AbortSignal) => Promise<void>): void {
    const batch = this.#batch;
    this.#labels.push(label);
    this.#tail = this.#tail.then(async () => {
      try {
        if (!batch.signal.aborted) await job(batch.signal);
      } catch (error) {
        this.#onFailure(batch.signal.aborted ? batch.signal.reason : error);
        if (batch === this.#batch) this.stop();
      }
      this.#labels.shift();
      this.#onChange();
    });
  }

  stop(): void {
    this.#batch.abort(new Error('It was stopped.'));
    this.#batch = new AbortController();
  }
}
