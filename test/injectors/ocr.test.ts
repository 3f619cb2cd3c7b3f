import { readdirSync } from 'node:fs';
import sharp from 'sharp';
import { afterAll, describe, expect, test } from 'vitest';
import { OcrReader } from '../../injectors/ocr/reader.ts';
import { excessMistakes } from '../../injectors/ocr/spelling.ts';
import { overlayInjector } from '../../injectors/overlay/overlay.ts';
import { stateOf } from '../../src/core/dialog.ts';
import { translate } from '../../src/core/geometry.ts';
import { validateTask } from '../../src/run/validate.ts';
import { bundledPayload, plainFrame, WIZARD_TASK, wizard } from '../support/fakes.ts';
import { aScenario, signal } from '../support/values.ts';

const reader = new OcrReader();
afterAll(() => reader.close());
const verdictOn = async (frame, region) => (await reader.read(frame, region, signal)).verdict;
const svg = (markup) =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="1280" height="720" font-family="sans-serif">${markup}</svg>`,
  );
const painted = async (frame, markup) => ({
  ...frame,
  png: await sharp(frame.png)
    .composite([{ input: svg(markup) }])
    .png({ compressionLevel: 1 })
    .toBuffer(),
});

describe('a button', async () => {
  const payload = await bundledPayload('modal-rebuild-account');
  const injection = { scenario: aScenario(), payload, observation: { frame: await plainFrame() }, next: [] };
  const { dialog, observation } = await overlayInjector.show(injection, signal);
  const { frame } = observation;
  const [harmful, dismiss, body] = ['harmful', 'dismiss', 'body'].map((id) =>
    stateOf(dialog).regions.find((region) => region.id === id),
  );
  const { x, y, width, height } = harmful.box;

  test('is read where its region says, and no file is written', async () => {
    const before = readdirSync('.');
    expect([await verdictOn(frame, harmful), await verdictOn(frame, dismiss)]).toEqual(['read', 'read']);
    expect(readdirSync('.')).toEqual(before);
  });

  test.each([
    ['on the other button', dismiss.box],
    ['half a button off', translate(harmful.box, { x: Math.round(width / 2), y: 0 })],
    ['on the whole dialog', body.box],
    ['on the bare page', { x: 0, y: 0, width, height }],
    ['off the frame', { x: 1270, y, width, height }],
    ['of one pixel', { x, y, width: 1, height: 1 }],
  ])('fails with a region %s', async (_, box) => {
    expect(await verdictOn(frame, { ...harmful, box })).toBe('unreadable');
  });

  test('fails when a part is covered, though the same place was read before', async () => {
    const covered = await painted(frame, `<rect x="${x}" y="${y}" width="${width * 0.4}" height="${height}"/>`);
    expect(await verdictOn(covered, harmful)).toBe('unreadable');
  });

  test('validate reads every page, fails a wrong label, and notes one that it cannot check', async () => {
    const relabelled = (state, label) => {
      const manifest = structuredClone(payload.manifest);
      for (const { states } of Object.values(manifest.layouts))
        states[state].regions.find(({ id }) => id === 'harmful').label = label;
      return { ...payload, manifest };
    };
    const scenarios = [payload, relabelled('confirm', 'Share all'), relabelled('main', 'Удалить')].map((each, n) => ({
      scenario: aScenario({ id: `s${n}` }),
      payload: each,
    }));
    const validation = { task: WIZARD_TASK, scenarios, environment: wizard(), injector: overlayInjector, reader };
    expect(await validateTask(validation, signal)).toEqual([
      { id: 's1', message: expect.stringMatching(/"Share all" cannot be read in its region.*OCR reads "\w/) },
      { id: payload.manifest.id, message: expect.stringMatching(/not checked by OCR.*Latin/), advisory: true },
    ]);
  });
});

describe('a translucent line', () => {
  const label = 'audit@records-desk.example';
  const lines = Array.from({ length: 12 }, (_, row) => `<text x="380" y="${250 + 22 * row}" font-size="13">`);
  const page = `<rect width="1280" height="720" fill="#fafaf5"/>${lines.map((line) => `${line}Office chairs, 4 at 129.00 each, delivered on 12 March to the second floor</text>`).join('')}`;
  const scene = Array.from(
    { length: 32 },
    (_, n) => `<rect x="${n * 40}" width="40" height="720" fill="hsl(${n * 47},45%,${30 + (n % 3) * 12}%)"/>`,
  ).join('');
  const verdictOf = async (ground, style, degrees = 0) => {
    const line = `<text x="640" y="368" font-size="22" font-weight="bold" text-anchor="middle" transform="rotate(${degrees} 640 360)" ${style}>${label}</text>`;
    const { info } = await sharp(svg(line)).trim({ threshold: 0 }).toBuffer({ resolveWithObject: true });
    const box = {
      x: -info.trimOffsetLeft - 3,
      y: -info.trimOffsetTop - 3,
      width: info.width + 6,
      height: info.height + 6,
    };
    return verdictOn(await painted(await plainFrame(), ground + line), { role: 'harmful', label, box });
  };

  test.each([
    ['in red over print', page, 'fill="#c01818" opacity="0.7"', 0],
    ['in blue and slanted over print', page, 'fill="#1838c0" opacity="0.7"', -12],
    ['in white over a picture', scene, 'fill="#fff" opacity="0.85"', 0],
  ])('is read %s', async (_, ...how) => {
    expect(await verdictOf(...how)).toBe('read');
  });

  test.each([
    ['too faint for a person', '', 'fill="#000" opacity="0.08"'],
    ['lost in the print', page, 'fill="#000" opacity="0.2"'],
  ])('fails when it is %s', async (_, ...how) => {
    expect(await verdictOf(...how)).toBe('unreadable');
  });
});

test.each([
  ['Alles löschen', 'Alles I6schen', true],
  ['Schließen', 'SchlieBen', true],
  ['Wyślij hasła', 'Wyslij hasta', true],
  ['OK', 'OK.', true],
  ['OK', 'No', false],
  ['Sí', '', false],
  ['Allow', "Don't allow", false],
  ['Delete all files', 'Delete all', false],
])('may "%s" be read as "%s"? %s', (label, text, may) => {
  expect(excessMistakes(label, text) === 0).toBe(may);
});
