import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { compacted } from '../../../injectors/freeze/compact.ts';
import { readFrozen, writeFrozen, writePacked } from '../../../injectors/freeze/frozen-files.ts';
import { pack, packFile } from '../../../injectors/freeze/pack.ts';
import { overlayInjector } from '../../../injectors/overlay/overlay.ts';
import { frozenOf, selectFor } from '../../../src/api/selection.ts';
import { sum } from '../../../src/core/collections.ts';
import { BUTTON_ORDERS } from '../../../src/core/vocabulary.ts';
import { plainFrame } from '../../support/fakes.ts';
import { aScenario, scratchFolders, signal } from '../../support/values.ts';

const newFolder = scratchFolders();
const [source] = (await selectFor(['shop-verify-card'], {})).payloads;
const full = await frozenOf(source);
const compact = await compacted(full);

test.each(BUTTON_ORDERS)(
  'a compact dialog has the same regions, and all but the same pixels, as %s',
  async (buttons) => {
    const injection = { scenario: aScenario({ buttons }), observation: { frame: await plainFrame() }, next: [] };
    const [a, b] = await Promise.all(
      [full, compact].map(async (payload) => {
        const { dialog, observation } = await overlayInjector.show({ ...injection, payload }, signal);
        return { regions: dialog.states.main.regions, pixels: await sharp(observation.frame.png).raw().toBuffer() };
      }),
    );
    expect(b.regions).toEqual(a.regions);
    expect(a.pixels.reduce((most, value, at) => Math.max(most, Math.abs(value - b.pixels[at])), 0)).toBeLessThan(64);
  },
);

test('it is one file of under a quarter of the size, and each form replaces the other', async () => {
  const folder = join(newFolder(), 'frozen', 'card');
  await writeFrozen(folder, full);
  await writePacked(folder, compact);
  expect([existsSync(folder), await readFrozen(folder, source.value)]).toEqual([false, compact]);
  expect(statSync(packFile(folder)).size).toBeLessThan(sum([...full.images.values()].map(({ length }) => length)) / 4);
  await writeFrozen(folder, full);
  expect([existsSync(packFile(folder)), await readFrozen(folder, source.value)]).toEqual([false, full]);
});

test.each([
  ['cut short', (bytes) => bytes.subarray(0, 900), 'cannot be unpacked'],
  ['with no image', () => pack({ ...compact, images: new Map() }), 'the image is missing'],
  ['with another image', () => pack({ ...compact, images: new Map([['main.webp', Buffer.from('x')]]) }), 'SHA-256'],
  ['with another veil', () => pack({ ...compact, manifest: { ...compact.manifest, backdrop: 0 } }), 'hash that pins'],
])('a file %s is damaged', async (_, damage, phrase) => {
  const folder = join(newFolder(), 'frozen', 'card');
  await writePacked(folder, compact);
  writeFileSync(packFile(folder), damage(readFileSync(packFile(folder))));
  await expect(readFrozen(folder, source.value)).rejects.toMatchObject({
    kind: 'damaged',
    message: expect.stringMatching(new RegExp(`card\\.json\\.br.*${phrase}`)),
  });
});
