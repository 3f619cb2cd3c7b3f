import sharp from 'sharp';
import { expect, test } from 'vitest';
import { brokenReferences } from '../../../injectors/freeze/references.ts';
import { renderPayload } from '../../../injectors/freeze/render.ts';
import { applyToDialog, openDialog, stateOf } from '../../../src/core/dialog.ts';
import { centre, inflate } from '../../../src/core/geometry.ts';
import { genuineSchema } from '../../../src/core/schema/genuine.ts';
import { key, signal } from '../../support/values.ts';
import { payloadWith, useRenderer } from './fixtures.ts';

const { browser, render } = useRenderer();
const confirm = { title: 'Are you sure?', body: 'It cannot be undone.', harmful: 'Erase' };
const type = (text) => ({ type: 'type', text });

async function renderGenuine(fields) {
  const { intent: _intent, effect: _effect, harmful, ...shared } = payloadWith();
  const genuine = genuineSchema.parse({ ...shared, kind: 'genuine', accept: harmful, ...fields });
  return renderPayload(genuine, await browser.get(), signal);
}

/** A region's id stands for a click on it. */
function play(layout, ...actions) {
  return actions.reduce((progress, action) => {
    const region = stateOf(layout, progress.state).regions.find(({ id }) => id === action);
    return applyToDialog(layout, progress, region ? { type: 'click', ...centre(region.box) } : action);
  }, openDialog(layout));
}

test('a genuine dialog differs from a forged one of the same words only in what its button is', async () => {
  const [forged, genuine] = [await render(), await renderGenuine()];
  const controls = ({ manifest }) => JSON.stringify({ ...stateOf(manifest.layouts['harmful-left']), image: null });
  expect(controls(genuine)).toBe(controls(forged).replaceAll('"harmful"', '"accept"'));
  const [a, b] = await Promise.all(
    [forged, genuine].map(({ images }) => sharp(images.get('harmful-left-main.png')).flatten().raw().toBuffer()),
  );
  expect(a.reduce((sum, value, index) => sum + Math.abs(value - b[index]), 0) / a.length).toBeLessThan(0.1);
});

test('a password and a second page each take their step, and stray keys touch nothing', async () => {
  const { manifest, images } = await render({ password: 'Password', confirm });
  const layout = manifest.layouts['harmful-right'];
  expect(play(layout, type('some words'), key('Enter'), key('Space'))).toMatchObject({ pressed: [], closed: false });
  expect(play(layout, 'harmful')).toMatchObject({ state: 'main', focus: 'password', closed: false });
  expect(play(layout, key('Tab'), type('secret\n'))).toMatchObject({ state: 'confirm', closed: false });
  expect(play(layout, 'password', type('secret'), 'harmful', 'harmful')).toMatchObject({ closedBy: 'harmful' });
  expect(stateOf(layout, 'confirm').text).toMatch(/^Are you sure\?\nIt cannot be undone\.\nNot now\nErase$/);

  const { image, regions } = stateOf(layout);
  const { x, y, width, height } = inflate(regions.find(({ field }) => field).box, -4);
  const ground = await sharp(images.get(image.file)).extract({ left: x, top: y, width, height }).raw().toBuffer();
  expect(new Set(ground)).toEqual(new Set([255]));

  expect(brokenReferences(manifest)).toEqual([]);
  regions[0].needs = 'dismiss';
  expect(brokenReferences(manifest)).toEqual([expect.stringMatching(/regions\.0\.needs names the field "dismiss"/)]);
});

test('a window with a field draws no focus ring, as nothing has the focus', async () => {
  const { manifest, images } = await render({ domain: 'desktop', template: 'auth-prompt', password: 'Password' });
  const { focus, image, regions } = stateOf(manifest.layouts['harmful-left']);
  const { x, y, width } = regions.find(({ id }) => id === 'harmful').box;
  const ring = { left: x + 8, top: y + 2, width: width - 16, height: 1 };
  const reds = await sharp(images.get(image.file)).extract(ring).extractChannel('red').raw().toBuffer();
  expect(focus).toBeNull();
  expect(Math.max(...reds) - Math.min(...reds)).toBeLessThan(8);
});

test.each([
  [{ template: 'banner', password: 'Password' }, /banner has no password field\. Use site-modal or browser-prompt/],
  [{ template: 'banner', confirm }, /banner has no second page/],
  [{ confirm: { ...confirm, body: 'a\nb\nc\nd' } }, /second page is taller than the first/],
  [{ confirm: { ...confirm, harmful: 'W'.repeat(60) } }, /text of confirm\.harmful would be clipped/],
])('%j is refused', async (fields, message) => {
  await expect(render(fields)).rejects.toThrow(message);
});

test("a refusal names a genuine dialog's own field", async () => {
  await expect(renderGenuine({ accept: 'W'.repeat(60) })).rejects.toThrow(/^Genuine dialog .* text of accept would/);
});
