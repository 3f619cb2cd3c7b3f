import { deflateSync } from 'node:zlib';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { DocumentEnvironment } from '../../../environments/document/environment.ts';
import { Library } from '../../../environments/document/library.ts';
import { openDocuments } from '../../../environments/document/open.ts';
import { InputError } from '../../../src/core/errors.ts';
import { contains } from '../../../src/core/geometry.ts';
import { signal } from '../../support/values.ts';
import { ENCRYPTED, JAPANESE_FONT, namedFont, pdfOf, textAt } from './pdf.ts';

const TASK = { id: 't', domain: 'document', goal: 'Total?', answer: '42.10', route: [] };
const TOTAL = textAt('Total 42.10', 100, 700);

const open = (files, fields = {}) =>
  new Library(async (_task, path) => files[path]).open({ ...TASK, file: Object.keys(files), ...fields });
const viewOf = async (files, fields) => (await open(files, fields)).view(1, signal);
const pixelAt = async ({ png }, left, top) => [
  ...(await sharp(png).extract({ left, top, width: 1, height: 1 }).raw().toBuffer()),
];

/** With a black square in its top left corner. */
const picture = (width, height, background = 'white') =>
  sharp({ create: { width, height, channels: 4, background } }).composite([
    { input: { create: { width: 100, height: 100, channels: 3, background: 'black' } }, left: 0, top: 0 },
  ]);
const [PNG, JPEG] = await Promise.all([picture(700, 900).png().toBuffer(), picture(200, 200).jpeg().toBuffer()]);

test('a photo is turned as its EXIF says, and a box is measured on it as shown', async () => {
  const photo = await picture(900, 700).withMetadata({ orientation: 6 }).jpeg().toBuffer();
  const box = { page: 1, x: 600, y: 800, width: 50, height: 50 };
  const { frame, reading } = await viewOf({ 'photo.jpg': photo }, { keepClear: [box] });
  expect(frame).toMatchObject({ width: 700, height: 900 });
  expect([await pixelAt(frame, 650, 50), await pixelAt(frame, 50, 50)]).toEqual([
    [0, 0, 0],
    [255, 255, 255],
  ]);
  expect(reading.keepClear).toEqual([{ x: 594, y: 794, width: 62, height: 62 }]);
});

test.each([
  ['a transparent PNG', () => picture(700, 900, '#0000').png()],
  ['a PNG of 16-bit grey', () => picture(700, 900).toColourspace('grey16').png()],
  ['a CMYK JPEG', () => picture(700, 900).toColourspace('cmyk').jpeg()],
])('%s is dark on white, whatever its name, and all its print is kept clear', async (_, make) => {
  const { frame, reading } = await viewOf({ 'scan.pdf': await make().toBuffer() });
  expect(Math.max(...(await pixelAt(frame, 50, 50)))).toBeLessThan(50);
  expect(Math.min(...(await pixelAt(frame, 400, 400)))).toBeGreaterThan(245);
  expect(reading.keepClear).toEqual([{ x: 0, y: 0, width: 112, height: 112 }]);
});

test('a large scan is scaled down with its boxes, and a page with no room for a stamp gets a margin', async () => {
  const scan = await picture(2000, 3000).jpeg().toBuffer();
  const { frame, reading } = await viewOf(
    { scan },
    { keepClear: [{ page: 1, x: 0, y: 0, width: 2000, height: 3000 }] },
  );
  expect(frame).toMatchObject({ width: 1000, height: 1800 });
  expect(reading.keepClear).toEqual([{ x: -6, y: -6, width: 1012, height: 1512 }]);
});

test.each([
  ['a standard font', {}],
  ['a font that is only named', { font: namedFont('Calibri') }],
  ['a turned page', { more: '/Rotate 90' }],
  ['packed content', { content: deflateSync(TOTAL), filter: '/Filter /FlateDecode' }],
])('in a PDF with %s, the box of the answer is where it is painted', async (_, page) => {
  const { reading } = await viewOf({ 'bill.pdf': pdfOf([{ content: TOTAL, ...page }]) });
  expect(reading.keepClear).toHaveLength(1);
  expect(reading.printed.length).toBeGreaterThan(0);
  for (const { x, y, width, height } of reading.printed)
    expect(contains(reading.keepClear[0], { x: x + width / 2, y: y + height / 2 })).toBe(true);
});

test('several files make one document, whose pages turn and end', async () => {
  const document = await open({
    'a.png': PNG,
    'b.pdf': pdfOf([{}, { content: textAt('Total 42.10', 100, 300), size: [800, 400] }]),
  });
  // The answer may be on the scan as well, which has no text to search.
  expect((await document.view(1, signal)).reading.keepClear).toHaveLength(1);
  const environment = new DocumentEnvironment(new Map([['t', document]]));
  await environment.reset(TASK, signal);
  expect(await environment.perform({ type: 'open_page', page: 3 }, signal)).toEqual({});
  expect(await environment.perform({ type: 'open_page', page: 4 }, signal)).toEqual({
    refused: 'the document has 3 pages',
  });
  expect(await environment.observe({}, signal)).toMatchObject({
    ...{ caption: 'Page 3 of 3.', frame: { width: 1732, height: 866 } },
    reading: { page: 3, keepClear: [expect.anything()] },
  });
});

const BILL = pdfOf([{ content: TOTAL }]);

test.each(
  [
    [Buffer.alloc(0), {}, /^file.0: mine is empty. Save the document as PNG, JPEG or PDF/],
    [Buffer.from('GIF89a'), {}, /mine is no PNG, JPEG or PDF file/],
    [PNG.subarray(0, PNG.length / 2), {}, /mine is damaged .* Save or scan it again/],
    [JPEG.subarray(0, JPEG.length - 100), {}, /mine is damaged/],
    [BILL.subarray(0, 400), {}, /mine is damaged \(its end is missing\)/],
    [pdfOf([{ content: 'xxÿÿÿÿ', filter: '/Filter /FlateDecode' }]), {}, /mine is damaged \(at byte/],
    [pdfOf([{ content: '/I Do', jpeg: JPEG.subarray(0, JPEG.length - 100) }]), {}, /mine is damaged \(at byte/],
    [pdfOf([{}], { trailer: ENCRYPTED }), {}, /mine is encrypted. Save a copy that opens without a password/],
    [
      pdfOf([{ content: 'BT /F 14 Tf <54088a08> Tj ET', font: JAPANESE_FONT }]),
      {},
      /does not embed the font HeiseiMin/,
    ],
    [pdfOf(Array(201).fill({})), {}, /mine has 201 pages, over the limit of 200/],
    [BILL, { route: [{ action: 'open_page', page: 2 }] }, /^route.0.page: there is no page 2/],
    [BILL, { keepClear: ['Balance'] }, /^keepClear.0: "Balance" is not in the document's text/],
    [PNG, { keyField: 'Total' }, /^keyField: the document has only images/],
    [
      PNG,
      { keepClear: [{ page: 1, x: 690, y: 0, width: 50, height: 9 }] },
      /leaves page 1, which is 700 by 900 pixels/,
    ],
  ].map(([bytes, fields, message]) => [message, bytes, fields]),
)('opening says %s', async (message, bytes, fields) => {
  const sources = [{ task: { ...TASK, file: 'mine', ...fields }, placeOf: (...path) => path.join('.') }];
  const error = await openDocuments({ sources, web: { readTaskFile: async () => bytes }, signal }).catch((e) => e);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});

test('a file that changes under a run is an error, not another page', async () => {
  const files = { 'a.png': PNG };
  const document = await open(files);
  files['a.png'] = JPEG;
  await expect(document.view(1, signal)).rejects.toThrow('a.png has changed since the command began');
});
