import type { Display, InputEvent } from 'x11';
import type { Point } from '../../../../src/core/geometry.ts';
import type { Gesture } from '../../dialog/scene.ts';
import { ask, roundTrip } from '../x-connection.ts';

const MODIFIER_MASKS = { Control: 4, Alt: 8, Meta: 64, Shift: 1 };
// Higher ones are the wheel.
const LAST_BUTTON = 3;
const UNICODE_KEYSYMS = 0x1000000;

// No other key does anything to a dialog.
const NAMED_KEYS: Record<number, string> = {
  65288: 'Backspace',
  65289: 'Tab',
  65293: 'Enter',
  65307: 'Escape',
  65361: 'ArrowLeft',
  65362: 'ArrowUp',
  65363: 'ArrowRight',
  65364: 'ArrowDown',
  65473: 'F4',
  65535: 'Delete',
};

/** Listens to the grabbed devices. The result gives what they have done since it was last called. */
export function recordGestures(display: Display): () => Promise<Gesture[]> {
  const heard: (Gesture | Promise<Gesture[]>)[] = [];
  let down: Point | undefined;
  display.client.on('event', (event) => {
    const at = { x: Math.floor(event.rootx), y: Math.floor(event.rooty) };
    if (event.name === 'XIKeyPress') heard.push(readKey(display, event));
    else if (event.detail > LAST_BUTTON) return;
    else if (event.name === 'XIButtonPress') down = at;
    else if (event.name === 'XIButtonRelease' && down) heard.push({ down, up: at });
  });
  return async () => {
    await roundTrip(display);
    return (await Promise.all(heard.splice(0))).flat();
  };
}

/** Looked up at once, since a spare key holds another character later. Caps Lock changes nothing. */
async function readKey({ client }: Display, { detail, mods }: InputEvent): Promise<Gesture[]> {
  const [[plain = 0, shifted = 0] = []] = await ask<number[][]>((done) => client.GetKeyboardMapping(detail, 1, done));
  const held = Object.entries(MODIFIER_MASKS).flatMap(([name, mask]) => (mods.effective & mask ? name : []));
  const character = characterOf((held.includes('Shift') && shifted) || plain);
  if (character && held.every((name) => name === 'Shift')) return [{ character }];
  const key = NAMED_KEYS[plain] ?? characterOf(plain)?.replace(' ', 'Space');
  return key ? [{ chord: [...held, key].join('+') }] : [];
}

function characterOf(keysym: number): string | undefined {
  if (keysym >= 0x20 && keysym <= 0xff) return String.fromCodePoint(keysym);
  const code = keysym - UNICODE_KEYSYMS;
  return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : undefined;
}
