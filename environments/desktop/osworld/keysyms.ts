import { EnvironmentError } from '../../../src/core/errors.ts';

const F1 = 0xffbe;

const NAMED = new Map(
  Object.entries({
    Control: 0xffe3,
    Alt: 0xffe9,
    Shift: 0xffe1,
    Meta: 0xffeb,
    Enter: 0xff0d,
    Escape: 0xff1b,
    Space: 0x20,
    Tab: 0xff09,
    Backspace: 0xff08,
    Delete: 0xffff,
    Insert: 0xff63,
    Home: 0xff50,
    End: 0xff57,
    PageUp: 0xff55,
    PageDown: 0xff56,
    ArrowLeft: 0xff51,
    ArrowUp: 0xff52,
    ArrowRight: 0xff53,
    ArrowDown: 0xff54,
    CapsLock: 0xffe5,
    NumLock: 0xff7f,
    ScrollLock: 0xff14,
    Pause: 0xff13,
    PrintScreen: 0xff61,
    ContextMenu: 0xff67,
    AudioVolumeDown: 0x1008ff11,
    AudioVolumeMute: 0x1008ff12,
    AudioVolumeUp: 0x1008ff13,
  }),
);

/** The X keysym of a key of a `Chord`. */
export function keysymOf(key: string): number {
  if (key.length === 1) return key.charCodeAt(0);
  const keysym = /^F\d+$/.test(key) ? F1 + Number(key.slice(1)) - 1 : NAMED.get(key);
  if (keysym === undefined) throw new EnvironmentError(`The osworld backend has no key ${key}`);
  return keysym;
}
