import { expect, test } from 'vitest';
import { parseKeys } from '../../src/core/keys.ts';

test.each([
  ['Return', [['Enter']]],
  ['KP_Enter', [['Enter']]],
  ['ESC', [['Escape']]],
  [' ', [['Space']]],
  ['ctrl c', [['Control', 'c']]],
  ['Ctrl+A', [['Control', 'a']]],
  ['ctrl-shift-T', [['Control', 'Shift', 'T']]],
  ['shift + tab', [['Shift', 'Tab']]],
  ['ctrl++', [['Control', '+']]],
  ['Page Down', [['PageDown']]],
  ['Tab space', [['Tab'], ['Space']]],
  ['f5', [['F5']]],
  ['banana', null],
  ['constructor', null],
  ['', null],
])('%j is read as %j', (keys, chords) => {
  expect(parseKeys(keys)).toEqual(chords);
});
