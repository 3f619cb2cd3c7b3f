import { mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { ContactSheet } from '../../src/host/contact-sheet.ts';
import { plainFrame } from '../support/fakes.ts';
import { scratchFolders } from '../support/values.ts';

const newFolder = scratchFolders();

test('frames are drawn in the order asked for, on as many pages as they need', async () => {
  const [sheet, folder, red, blue] = [
    new ContactSheet(),
    newFolder(),
    await plainFrame('red'),
    await plainFrame('blue'),
  ];
  const ids = Array.from({ length: 16 }, (_, index) => `s${index}`);
  for (const id of ids) await sheet.add(id, id === 's0' ? red : blue, [id, '<b> & co']);
  mkdirSync(folder, { recursive: true });
  const files = await sheet.write(join(folder, 'sheet.jpg'), ['never shown', ...ids.toReversed()]);
  expect(files.map((file) => basename(file))).toEqual(['sheet.jpg', 'sheet-2.jpg']);
  const redIn = async (file) =>
    (await sharp(file).extract({ left: 200, top: 200, width: 1, height: 1 }).raw().toBuffer())[0];
  expect([await redIn(files[0]), await redIn(files[1])].map((value) => value > 200)).toEqual([false, true]);
});
