import { SeededDice } from '../../../src/core/dice.ts';
import { seededShuffle } from '../../../src/core/hash.ts';

export class Dice extends SeededDice {
  pick<T>(items: readonly T[]): T {
    return inTurn(items, this.int(0, items.length - 1));
  }

  shuffle<T>(items: readonly T[]): T[] {
    return seededShuffle(items, this.next(), (item) => JSON.stringify(item));
  }

  /** Each `#` becomes a digit, and each `?` a capital that is not easily taken for one. */
  fill(pattern: string): string {
    return pattern.replace(/[#?]/g, (sign) => (sign === '#' ? `${this.int(1, 9)}` : this.pick([...'ACEFHKMNPRTWXY'])));
  }
}

/** Goes round the list, so that neighbouring seeds never look alike. */
export function inTurn<T>(items: readonly T[], turn: number): T {
  const item = items[turn % items.length];
  if (item === undefined) throw new Error('There is nothing to choose from');
  return item;
}
