import { seededFraction } from './hash.ts';

/** Throws that depend on the seed and on their order alone, on every machine. */
export class SeededDice {
  readonly #seed: string;
  #throws: number;

  constructor(seed: string, firstThrow = 0) {
    this.#seed = seed;
    this.#throws = firstThrow;
  }

  /** Both ends included. */
  int(low: number, high: number): number {
    return low + Math.floor(seededFraction(this.next()) * (high - low + 1));
  }

  protected next(): string {
    return `${this.#seed}:${this.#throws++}`;
  }
}
