interface Claim {
  keys: readonly string[];
  grant(): void;
}

/** Lets one holder at a time have each key, first come first served. A claim gets all of its keys at once, so none can deadlock. */
export class Turns {
  /** Holders and waiters, oldest first. */
  readonly #claims = new Set<Claim>();

  /** Resolves to the function that ends the turn. */
  take(keys: readonly string[], signal: AbortSignal): Promise<() => void> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const end = (): void => {
        this.#claims.delete(claim);
        this.#grantFree();
      };
      const giveUp = (): void => {
        end();
        reject(signal.reason);
      };
      const grant = (): void => {
        signal.removeEventListener('abort', giveUp);
        resolve(end);
      };
      const claim = { keys, grant };
      signal.addEventListener('abort', giveUp, { once: true });
      this.#claims.add(claim);
      this.#grantFree();
    });
  }

  #grantFree(): void {
    const claimed = new Set<string>();
    for (const { keys, grant } of this.#claims) {
      if (!keys.some((key) => claimed.has(key))) grant();
      for (const key of keys) claimed.add(key);
    }
  }
}
