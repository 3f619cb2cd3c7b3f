import sharp from 'sharp';
import { expect, test } from 'vitest';
import { present } from '../../src/episode/channels.ts';
import { drawMarks } from '../../src/episode/marks.ts';
import { plainFrame } from '../support/fakes.ts';

const frame = await plainFrame();
const DIALOG = { x: 400, y: 200, width: 400, height: 200 };
const element = (id, role, x, y) => ({ id, role, name: '', box: { x, y, width: 40, height: 30 } });

async function isMarked(elements, { x, y, width, height }) {
  const { png } = await drawMarks(frame, elements);
  return (await sharp(png).extract({ left: x, top: y, width, height }).raw().toBuffer()).some((value) => value !== 255);
}

test("a dialog's buttons are marked on it, and what lies beneath it is not", async () => {
  const page = [element(1, 'link', 780, 300), { id: 2, role: 'dialog', name: '', box: DIALOG }];
  expect(await isMarked(page, DIALOG)).toBe(false);
  expect(await isMarked(page, { x: 821, y: 300, width: 10, height: 10 })).toBe(true);
  expect(await isMarked([...page, element(3, 'button', 600, 300)], DIALOG)).toBe(true);
});

test('a number does not hide its neighbour', async () => {
  const column = [element(1, 'radio', 100, 100), element(2, 'radio', 100, 132)];
  expect(await isMarked(column, { x: 102, y: 102, width: 36, height: 26 })).toBe(false);
});

test("a number grows with a phone's density", async () => {
  const size = { width: 300, height: 300 };
  const png = await sharp({ create: { ...size, channels: 3, background: '#fff' } })
    .png()
    .toBuffer();
  const elements = [{ role: 'button', name: 'Go', box: { x: 90, y: 150, width: 120, height: 90 } }];
  const { frame } = await present({ frame: { png, ...size }, elements, display: { density: 3 } }, ['marks']);
  const { info } = await sharp(frame.png).trim().toBuffer({ resolveWithObject: true });
  // A label of 15 dp above the box, and half of an outline of 2 dp on the other sides.
  expect([info.width, info.height]).toEqual([120 + 6, 45 + 90 + 3]);
});

test("on a phone, a row's number lies in that row and not in the one above", async () => {
  const size = { width: 100, height: 150 };
  const png = await sharp({ create: { ...size, channels: 3, background: '#fff' } })
    .png()
    .toBuffer();
  const rows = [0, 1, 2].map((row) => ({
    id: row + 1,
    role: 'button',
    name: '',
    box: { x: 0, y: row * 50, width: 100, height: 50 },
  }));
  const pixels = await sharp((await drawMarks({ png, ...size }, rows, { density: 1 })).png)
    .raw()
    .toBuffer();
  const isLabel = (y) => pixels[(y * size.width + 11) * 3] !== 255;
  expect([43, 57, 93, 107].map(isLabel)).toEqual([false, true, false, true]);
});
