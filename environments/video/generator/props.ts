import { timeOfDay } from './film.ts';
import { BOLD, type Drawing, oval, rect, text } from './shapes.ts';

/** What a surveillance camera writes along its top edge. `now` is in seconds from midnight. */
export function cameraHeader(name: string, date: string, now: number): Drawing {
  return [
    rect(0, 0, 960, 30, '#000000a0'),
    oval(18, 15, 6, 6, '#ef4444'),
    text(name, 32, 15, 16, '#ffffff', { font: 'roboto', bold: true }),
    text(`${date}  ${timeOfDay(now, 3)}`, 946, 15, 16, '#ffffff', { font: 'roboto', align: 'right' }),
  ];
}

/** A channel's mark, in the top right corner. */
export function channelMark(name: string, color: string): Drawing {
  return [rect(822, 14, 124, 28, color, 4), text(name, 884, 28, 15, '#ffffff', { ...BOLD, align: 'center' })];
}
