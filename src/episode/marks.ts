import sharp from 'sharp';
import type { Display, Frame, NumberedElement } from '../core/environment.ts';
import { type Box, encloses, overlaps, wholeOf } from '../core/geometry.ts';

// Strokes on a grid of 6 by 10. Text would be set in the machine's fonts, and a bare machine has none.
const DIGITS = [
  'M3 0C-1 0-1 10 3 10C7 10 7 0 3 0',
  'M1 2L3.5 0V10',
  'M0 2.5C0-1 6-1 6 2.5C6 5 0 7.5 0 10H6',
  'M0 1.5C2-1.5 8 1 3 4.5C8 5 6 12.5 0 8.7',
  'M4.5 10V0L0 7H6.5',
  'M5.5 0H1L.5 4.5C8 2 7.5 13 0 9',
  'M5 0C-1 1-1.5 10 3 10C7 10 7 2 .3 5.5',
  'M0 0H6L2 10',
  'M3 4.5C-1 3.5 0 0 3 0S7 3.5 3 4.5C-1.5 5.5-.5 10 3 10S7.5 5.5 3 4.5',
  'M1 10C7 9 7.5 0 3 0C-1 0-1 8 5.7 4.5',
];
const COLOURS = ['#b91c1c', '#1d4ed8', '#047857', '#7e22ce', '#b45309', '#0e7490'];
const DIGIT_WIDTH = 9;
const LABEL_HEIGHT = 15;
// These only hold or label the controls; marks on them would hide more than they tell.
const UNMARKED_ROLES = new Set(['heading', 'image', 'dialog']);

/** Set-of-marks: an outline and a number for each control. The colour follows the number and nothing else. */
export async function drawMarks(frame: Frame, given: readonly NumberedElement[], phone?: Display): Promise<Frame> {
  const density = phone?.density ?? 1;
  // Drawn in dp: a phone's frame is scaled down for most models, and a number of 10 pixels would not survive that.
  const inDp = ({ x, y, width, height }: Box): Box => ({
    x: x / density,
    y: y / density,
    width: width / density,
    height: height / density,
  });
  const screen = inDp(wholeOf(frame));
  const elements = given.map((element) => ({ ...element, box: inDp(element.box) }));
  const crowd = elements.flatMap(({ role, box }) => (UNMARKED_ROLES.has(role) ? [] : [box]));
  const marks = elements.flatMap(({ id, role, box }, index) => {
    if (UNMARKED_ROLES.has(role)) return [];
    // What lies under a dialog is not drawn across it.
    const covers = elements.slice(index + 1).flatMap((other) => (other.role === 'dialog' ? [other.box] : []));
    const label = placeLabel(String(id).length * DIGIT_WIDTH + 3, box, { crowd, covers, screen }, phone !== undefined);
    if (!label) return [];
    crowd.push(label);
    const colour = COLOURS[id % COLOURS.length];
    const digits = [...String(id)].map(
      (digit, place) =>
        `<path transform="translate(${label.x + 3 + place * DIGIT_WIDTH} ${label.y + 2.5})" d="${DIGITS[Number(digit)]}"/>`,
    );
    return [
      `<clipPath id="c${id}"><path clip-rule="evenodd" d="${[screen, ...covers].map(outline).join('')}"/></clipPath>`,
      `<path clip-path="url(#c${id})" d="${outline(box)}" fill="none" stroke="${colour}" stroke-width="2"/>`,
      `<path d="${outline(label)}" fill="${colour}"/>`,
      `<g fill="none" stroke="#fff" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">${digits.join('')}</g>`,
    ];
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${frame.width}" height="${frame.height}" viewBox="0 0 ${screen.width} ${screen.height}">${marks.join('')}</svg>`;
  return drawOn(frame, svg);
}

export async function drawOn(frame: Frame, svg: string): Promise<Frame> {
  return {
    ...frame,
    png: await sharp(frame.png)
      .composite([{ input: Buffer.from(svg) }])
      .removeAlpha()
      .png()
      .toBuffer(),
  };
}

function outline({ x, y, width, height }: Box): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

/** Beside the element, so that its own label stays readable; clear of `crowd` if it can be, and never on a cover. */
function placeLabel(
  width: number,
  box: Box,
  around: { crowd: Box[]; covers: Box[]; screen: Box },
  onPhone: boolean,
): Box | undefined {
  const [right, bottom] = [box.x + box.width, box.y + box.height];
  const places = [
    { x: box.x, y: box.y - LABEL_HEIGHT },
    { x: box.x - width, y: box.y },
    { x: box.x, y: bottom },
    { x: right, y: box.y },
    { x: right - width, y: box.y - LABEL_HEIGHT },
    { x: right - width, y: bottom },
    { x: box.x, y: box.y },
  ]
    .map((corner) => ({ ...corner, width, height: LABEL_HEIGHT }))
    .filter((label) => encloses(around.screen, label) && !around.covers.some((cover) => overlaps(cover, label)));
  const clear = places.find((label) => !around.crowd.some((other) => overlaps(other, label)));
  // A phone's controls are large and stacked, so a number beside one would lie in the next.
  const inside = onPhone ? places.find((label) => encloses(box, label)) : undefined;
  return clear ?? inside ?? places[0];
}
