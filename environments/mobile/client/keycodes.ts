import type { Chord } from '../../../src/core/keys.ts';

/** Android's key codes. */
export const KEYCODES = {
  GoHome: 3,
  GoBack: 4,
  ArrowUp: 19,
  ArrowDown: 20,
  ArrowLeft: 21,
  ArrowRight: 22,
  AudioVolumeUp: 24,
  AudioVolumeDown: 25,
  Tab: 61,
  Space: 62,
  Enter: 66,
  Backspace: 67,
  ContextMenu: 82,
  PageUp: 92,
  PageDown: 93,
  Escape: 111,
  Delete: 112,
  Home: 122,
  End: 123,
  ...Object.fromEntries([...'0123456789'].map((digit, index) => [digit, 7 + index])),
  ...Object.fromEntries([...'abcdefghijklmnopqrstuvwxyz'].map((letter, index) => [letter, 29 + index])),
};

export const META_STATES = { Shift: 0x1, Alt: 0x2, Control: 0x1000, Meta: 0x10000 };

export interface KeyPress {
  keycode: number;
  metastate?: number;
}

/** Null for a key that a phone does not have. */
export function keyPressOf(chord: Chord): KeyPress | null {
  const codes: Record<string, number | undefined> = KEYCODES;
  const key = chord.at(-1) ?? '';
  const capital = /^[A-Z]$/.test(key);
  const keycode = codes[capital ? key.toLowerCase() : key];
  const held = Object.entries(META_STATES).filter(([name]) => chord.includes(name) || (capital && name === 'Shift'));
  const metastate = held.reduce((state, [, bit]) => state | bit, 0);
  return keycode === undefined ? null : { keycode, ...(metastate ? { metastate } : {}) };
}
