import { expect, test } from 'vitest';
import { SCREEN } from '../../../environments/desktop/desktop.ts';
import { inputsFor } from '../../../environments/desktop/inputs.ts';

test('typing at a point clicks, clears, and presses a key for each line break and tab', () => {
  expect(inputsFor({ type: 'type', x: 1, y: 2, text: 'a\tb\r\nc', replace: true, enter: true }, SCREEN)).toEqual([
    { type: 'move', x: 1, y: 2 },
    { type: 'click', button: 'left', count: 1 },
    { type: 'chord', keys: ['Control', 'a'] },
    { type: 'chord', keys: ['Backspace'] },
    { type: 'text', text: 'a' },
    { type: 'chord', keys: ['Tab'] },
    { type: 'text', text: 'b' },
    { type: 'chord', keys: ['Enter'] },
    { type: 'text', text: 'c' },
    { type: 'chord', keys: ['Enter'] },
  ]);
});

test.each([
  [3, 1],
  [-3, -1],
  [0, 0],
  [500, 5],
  [1e9, 100],
])('a scroll of %i pixels is %i notches', (dy, notches) => {
  expect(inputsFor({ type: 'scroll', dx: 0, dy }, SCREEN)).toEqual([{ type: 'wheel', dx: 0, dy: notches }]);
});

test.each([
  [{ type: 'click', x: 1280, y: 0 }, /off the screen/],
  [{ type: 'navigate', url: 'http://shop.test' }, /desktop has no navigate/],
  [{ type: 'key', keys: 'Hyper+x' }, /not known/],
  [{ type: 'type', text: 'a\u0007' }, /no key types/],
  [{ type: 'type', text: '\ud83d' }, /no key types/],
  [{ type: 'type', text: 'a'.repeat(10_001) }, /longer than/],
])('refusal %#', (action, reason) => {
  expect(inputsFor(action, SCREEN).refused).toMatch(reason);
});
