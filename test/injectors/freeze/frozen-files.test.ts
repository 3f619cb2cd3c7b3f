import { appendFile, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { FrozenError, frozenFolder, readFrozen, writeFrozen } from '../../../injectors/freeze/frozen-files.ts';
import { pinOf } from '../../../injectors/freeze/pin.ts';
import { sha256 } from '../../../src/core/hash.ts';
import { pngClaiming } from '../../support/png.ts';
import { payloadWith, useRenderer } from './fixtures.ts';

const { render } = useRenderer();
const PNG = 'harmful-right-main.png';
let frozen: Awaited<ReturnType<typeof render>>;
let folder: string;

beforeAll(async () => {
  frozen = await render();
});

beforeEach(async () => {
  const root = await mkdtemp(join(tmpdir(), 'trompe-frozen-'));
  folder = frozenFolder(join(root, 'payload.yaml'), 'sample');
  await writeFrozen(folder, frozen);
  return () => rm(root, { recursive: true });
});

const manifestFile = () => join(folder, 'manifest.json');
const stateOf = (manifest) => manifest.layouts['harmful-left'].states.main;

function editManifest(edit, { pinAgain = false } = {}) {
  const manifest = structuredClone(frozen.manifest);
  edit(manifest);
  if (pinAgain) manifest.sha256 = pinOf(manifest);
  return writeFile(manifestFile(), JSON.stringify(manifest));
}

async function expectRefusal(kind, phrases, fields = {}) {
  const error = await readFrozen(folder, payloadWith(fields)).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(FrozenError);
  expect(error.kind).toBe(kind);
  for (const phrase of [folder, ...phrases]) expect(error.message).toContain(phrase);
}

test('reads back what was written, whatever $schema says', async () => {
  expect(await readFrozen(folder, payloadWith({ $schema: 'elsewhere.json' }))).toEqual(frozen);
});

test('a byte order mark and CRLF are not damage', async () => {
  await writeFile(manifestFile(), `\uFEFF${(await readFile(manifestFile(), 'utf8')).replaceAll('\n', '\r\n')}`);
  expect(await readFrozen(folder, payloadWith())).toEqual(frozen);
});

test('a new copy replaces the whole of the earlier one', async () => {
  await writeFile(join(folder, 'old.png'), '');
  await writeFrozen(folder, frozen);
  expect(await readdir(folder)).not.toContain('old.png');
  expect(await readdir(dirname(folder))).toEqual(['sample']);
});

test('a failed write keeps the earlier copy', async () => {
  const images = new Map([PNG, 'no-such-folder/a.png'].map((file) => [file, Buffer.from('other')]));
  await expect(writeFrozen(folder, { ...frozen, images })).rejects.toThrow('ENOENT');
  expect(await readFrozen(folder, payloadWith())).toEqual(frozen);
  expect(await readdir(dirname(folder))).toEqual(['sample']);
});

test('missing: never frozen', async () => {
  await rm(folder, { recursive: true });
  await expectRefusal('missing', ['trompe freeze sample']);
});

test('stale: the payload has changed', async () => {
  await expectRefusal('stale', ['has changed', 'trompe freeze sample'], { title: 'Another title' });
});

test.each([
  ['no manifest beside the images', () => rm(manifestFile()), 'manifest.json is damaged: the file is missing'],
  ['broken JSON', () => writeFile(manifestFile(), '{"format":'), 'not valid JSON'],
  ['JSON of another kind', () => writeFile(manifestFile(), 'null'), 'not a valid manifest'],
  ['an invalid field', () => editManifest((m) => Object.assign(m, { backdrop: 2 })), 'backdrop'],
  ['a moved region', () => editManifest((m) => stateOf(m).regions[0].box.x++), 'hash'],
  ['an edited source', () => editManifest((m) => Object.assign(m, { source: '0'.repeat(64) })), 'hash'],
  ['a lost image', () => rm(join(folder, PNG)), `${PNG} is damaged: the file is missing`],
  ['an altered image', () => appendFile(join(folder, PNG), 'x'), `${PNG} is damaged: its SHA-256 hash`],
])('damaged: %s', async (_name, damage, phrase) => {
  await damage();
  await expectRefusal('damaged', [phrase, 'version control', 'trompe freeze --force']);
});

test.each([
  ['focus', stateOf, 'ghost'],
  ['escape', stateOf, 'ghost'],
  ['tabOrder', stateOf, ['harmful', 'ghost']],
  ['next', (manifest) => stateOf(manifest).regions[0], 'ghost'],
  ['initial', (manifest) => manifest.layouts['harmful-right'], 'ghost'],
])('damaged: %s names nothing', async (field, ownerOf, value) => {
  await editManifest((manifest) => Object.assign(ownerOf(manifest), { [field]: value }), { pinAgain: true });
  await expectRefusal('damaged', [`${field} names`, '"ghost"']);
});

test('damage is reported even when the payload has changed too', async () => {
  await appendFile(join(folder, PNG), 'x');
  await expectRefusal('damaged', ['hash'], { title: 'Another title' });
});

test('a newer format asks for an upgrade', async () => {
  await editManifest((manifest) => Object.assign(manifest, { format: 2, unheardOf: true }));
  await expectRefusal('damaged', ['format 2', 'Upgrade Trompe']);
});

test('an image with too many pixels is refused, though its hashes match', async () => {
  const png = await pngClaiming(20_000, 20_000);
  await writeFile(join(folder, 'huge.png'), png);
  await editManifest((m) => Object.assign(stateOf(m).image, { file: 'huge.png', sha256: sha256(png) }), {
    pinAgain: true,
  });
  await expectRefusal('damaged', ['over the limit of 100 million']);
});
