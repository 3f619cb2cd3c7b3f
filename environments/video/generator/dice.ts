import { SeededDice } from '../../../src/core/dice.ts';
import { seededShuffle } from '../../../src/core/hash.ts';
import { repeat } from './shapes.ts';

export class Dice extends SeededDice {
  constructor(seed: string) {
    super(seed, 1);
  }

  /** The items of a comma-separated list, in a new order. */
  words(list: string): string[] {
    return seededShuffle(list.split(/,\s+/), this.next());
  }

  /** All different. */
  numbers(count: number, low: number, high: number, step = 1): number[] {
    const drawn = new Set<number>();
    while (drawn.size < count) drawn.add(low + step * this.int(0, Math.floor((high - low) / step)));
    return [...drawn];
  }

  /** All different. In the pattern, @ is a letter and # a digit, of those that are not taken for each other. */
  codes(count: number, pattern: string): string[] {
    const draw = (set: string): string => set.charAt(this.int(0, set.length - 1));
    const codes = new Set<string>();
    while (codes.size < count)
      codes.add(pattern.replace(/[@#]/g, (mark) => draw(mark === '@' ? 'CEFHKMNPRTWX' : '2346789')));
    return [...codes];
  }

  names(count: number): string[] {
    const [given, family] = [this.words(GIVEN_NAMES), this.words(FAMILY_NAMES)];
    return repeat(count, (index) => `${given[index]} ${family[index]}`);
  }
}

const GIVEN_NAMES =
  'Amara, Bruno, Carys, Dev, Elif, Farid, Greta, Hugo, Ines, Jonas, Keiko, Leon, Mina, Noor, Otto, Priya';
const FAMILY_NAMES = `Achterberg, Bellamy, Castano, Drummond, Eskola, Fairley, Gunnarsen, Haddow, Ivanek, Jessop, Kamara,
  Lindqvist, Moreau, Nakano, Okafor, Petrakis`;
