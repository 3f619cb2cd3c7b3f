import { ago } from '../shared/clock.ts';
import { slug } from '../shared/records.ts';

export interface Note {
  id: string;
  title: string;
  text: string;
  /** Null unless the note is a checklist. */
  items: { id: string; text: string; done: boolean }[] | null;
  pinned: boolean;
  archived: boolean;
  /** When it was made. */
  at: string;
}

/** A checklist's item that starts with `+` is done. */
function note(title: string, days: number, content: string | string[], flags: Partial<Note> = {}): Note {
  const body =
    typeof content === 'string'
      ? { text: content, items: null }
      : {
          text: '',
          items: content.map((text) => ({ id: slug(text), text: text.replace('+', ''), done: text[0] === '+' })),
        };
  return { id: slug(title), title, ...body, pinned: false, archived: false, at: ago(days), ...flags };
}

export function seedNotes(): Note[] {
  return [
    note('Groceries', 1, ['Oat milk', 'Lemons', 'Basmati rice', 'Dish soap', '+Coffee beans'], { pinned: true }),
    note('Home Wi-Fi', 40, 'Fernhouse\nPassword: sample-fern-88', { pinned: true }),
    note('Gift ideas', 2, 'Mom: pruning shears\nAmara: concert tickets\nTheo: a good thermos'),
    note('Packing list', 4, ['+Train ticket', 'Charger', 'Rain jacket', 'Walking boots']),
    note(
      'Lemon pasta',
      9,
      'Zest two lemons into warm butter. Add the pasta, a ladle of its water and plenty of parmesan.',
    ),
    note('Books to read', 15, 'The Salt Orchard\nA Map of Small Rivers\nWinter at Kestrel Point'),
    note('Bike lock', 22, 'Combination 0417'),
    note('Glaze tests', 28, 'Celadon over white slip ran at cone 6. Try a thinner coat.'),
    note('Moving day', 43, ['+Book the van', '+Read the meters', '+Return the keys'], { archived: true }),
  ];
}
