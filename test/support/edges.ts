import { expect } from 'vitest';
import { centre, contains } from '../../src/core/geometry.ts';
import { click } from './values.ts';

/** Clicks on each side of every edge. The dialog must report a press of the button there, and nothing else. */
export async function expectExactEdges(buttons, eventsOf) {
  for (const { box } of buttons) {
    const middle = centre(box);
    const across = [-1, 0, box.width - 1, box.width].map((by) => click(box.x + by, middle.y));
    const down = [-1, 0, box.height - 1, box.height].map((by) => click(middle.x, box.y + by));
    for (const action of [...across, ...down]) {
      const under = buttons.filter((button) => contains(button.box, action));
      expect(await eventsOf(action)).toEqual(under.map(({ id }) => ({ type: 'press', region: id })));
    }
  }
}
