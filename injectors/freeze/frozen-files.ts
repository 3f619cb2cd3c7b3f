import { existsSync, statSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { decodeText } from '../../src/core/decode-text.ts';
import { firstLineOf, InputError } from '../../src/core/errors.ts';
import { sha256 } from '../../src/core/hash.ts';
import { excessOfPixels, inMib, MAX_FROZEN_BYTES } from '../../src/core/limits.ts';
import { type FrozenPayload, MANIFEST_FORMAT, type Manifest, manifestSchema } from '../../src/core/schema/manifest.ts';
import { isInside } from '../../src/host/inside.ts';
import { readRegular } from '../../src/host/read-file.ts';
import { type DialogFile, nounOf } from './dialog-file.ts';
import { layoutsOf } from './layouts.ts';
import { pack, packFile, unpack } from './pack.ts';
import { pinOf, sourceHash } from './pin.ts';
import { brokenReferences } from './references.ts';

const MANIFEST = 'manifest.json';
const TOO_LARGE = `with it the payload is larger than the limit of ${inMib(MAX_FROZEN_BYTES)}`;

type Read = (file: string) => Promise<Buffer>;

export type FrozenErrorKind = 'missing' | 'stale' | 'damaged';

/** The frozen files cannot stand for the payload. A newer format counts as `damaged`: only --force replaces it. */
export class FrozenError extends InputError {
  override name = 'FrozenError';
  readonly kind: FrozenErrorKind;

  constructor(kind: FrozenErrorKind, message: string) {
    super(message);
    this.kind = kind;
  }
}

export function frozenFolder(payloadFile: string, id: string): string {
  return join(dirname(payloadFile), 'frozen', id);
}

/** Writes the new copy whole beside the folder, and only then swaps it in. */
export async function writeFrozen(folder: string, { manifest, images }: FrozenPayload): Promise<void> {
  await makeParent(folder);
  const staging = await mkdtemp(join(dirname(folder), `.${basename(folder)}-`));
  const [fresh, earlier] = [join(staging, 'fresh'), join(staging, 'earlier')];
  try {
    await mkdir(fresh);
    for (const [file, png] of images) await writeFile(join(fresh, file), png);
    await writeFile(join(fresh, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`);
    if (existsSync(folder)) await rename(folder, earlier);
    await rename(fresh, folder);
    await rm(packFile(folder), { force: true });
  } finally {
    // Should this fail too, the earlier copy stays in the staging folder, which the error names.
    if (existsSync(earlier) && !existsSync(folder)) await rename(earlier, folder);
    await rm(staging, { recursive: true, force: true });
  }
}

/** Writes one file in the place of the folder. */
export async function writePacked(folder: string, frozen: FrozenPayload): Promise<void> {
  await makeParent(folder);
  // The write would follow a link.
  if (!isInside(homeOf(folder), packFile(folder))) await rm(packFile(folder));
  await writeFileAtomic(packFile(folder), pack(frozen));
  await rm(folder, { recursive: true, force: true });
}

async function makeParent(folder: string): Promise<void> {
  const parent = dirname(folder);
  if (!isInside(homeOf(folder), parent))
    throw new InputError(`${parent} is a link out of ${homeOf(folder)}. Put a folder in its place.`);
  await mkdir(parent, { recursive: true });
}

/** The folder of the payload's file, which no link may leave. */
function homeOf(folder: string): string {
  return dirname(dirname(folder));
}

export function isPacked(folder: string): boolean {
  return existsSync(packFile(folder)) && !existsSync(join(folder, MANIFEST));
}

/** Throws a FrozenError unless the files are intact and were rendered from this very payload. */
export async function readFrozen(folder: string, payload: DialogFile): Promise<FrozenPayload> {
  const packed = isPacked(folder);
  const file = packed ? packFile(folder) : join(folder, MANIFEST);
  const fix = `Run "trompe freeze" with the ${nounOf(payload)}'s file or id: trompe freeze ${payload.id}`;
  if (!existsSync(file) && !(await holdsImages(folder))) {
    throw new FrozenError(
      'missing',
      `${nounOf(payload, 'start')} "${payload.id}" is not frozen: ${file} does not exist. ${fix}`,
    );
  }
  // Damage comes first: a plain freeze replaces what is stale, and would wipe out the evidence.
  const read = readerOf(folder);
  const bytes = await read(file);
  const content = packed ? openPack(file, bytes) : undefined;
  const manifest = checkManifest(file, content ? content.manifest : parseJson(file, bytes));
  const images = await readImages(content ? file : folder, manifest, content?.images ?? read);
  if (manifest.source !== sourceHash(payload)) {
    throw new FrozenError(
      'stale',
      `${file} is stale: ${nounOf(payload)} "${payload.id}" has changed since it was frozen. ${fix}`,
    );
  }
  return { manifest, images };
}

async function holdsImages(folder: string): Promise<boolean> {
  const files = await readdir(folder).catch(() => []);
  return files.some((file) => file.endsWith('.png'));
}

function openPack(file: string, bytes: Buffer): ReturnType<typeof unpack> {
  try {
    return unpack(bytes);
  } catch (error) {
    if (Object(error).code === 'ERR_BUFFER_TOO_LARGE') throw damaged(file, TOO_LARGE);
    throw damaged(file, `it cannot be unpacked (${firstLineOf(error)})`);
  }
}

function checkManifest(file: string, json: unknown): Manifest {
  const format = (json as { format?: unknown } | null)?.format;
  if (typeof format === 'number' && format > MANIFEST_FORMAT) {
    throw new FrozenError(
      'damaged',
      `${file} has format ${format}, from a newer Trompe; this one reads format ${MANIFEST_FORMAT}. ` +
        'Upgrade Trompe, or render the payload again with "trompe freeze --force".',
    );
  }
  const parsed = manifestSchema.safeParse(json);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw damaged(file, `it is not a valid manifest (${issue?.path.join('.') || 'top level'}: ${issue?.message})`);
  }
  const manifest = parsed.data;
  if (pinOf(manifest) !== manifest.sha256) throw damaged(file, 'its content does not match the hash that pins it');
  const broken = brokenReferences(manifest);
  if (broken.length > 0) throw damaged(file, broken.join('; '));
  return manifest;
}

async function readImages(
  folder: string,
  manifest: Manifest,
  from: Map<string, Buffer> | Read,
): Promise<Map<string, Buffer>> {
  const images = new Map<string, Buffer>();
  for (const { image } of layoutsOf(manifest).flatMap(([, { states }]) => Object.values(states))) {
    const file = join(folder, image.file);
    const png = images.get(image.file) ?? (from instanceof Map ? from.get(image.file) : await from(file));
    if (!png) throw damaged(file, 'the image is missing');
    if (sha256(png) !== image.sha256) throw damaged(file, `its SHA-256 hash differs from the one in ${MANIFEST}`);
    images.set(image.file, png);
  }
  const { default: sharp } = await import('sharp');
  for (const [name, png] of images) {
    const excess = await sharp(png, { limitInputPixels: false })
      .metadata()
      .then(excessOfPixels, () => null);
    if (excess) throw damaged(join(folder, name), `it ${excess}`);
  }
  return images;
}

function parseJson(file: string, bytes: Buffer): unknown {
  try {
    return JSON.parse(decodeText(bytes, file));
  } catch (error) {
    throw damaged(file, `it is not valid JSON (${firstLineOf(error)})`);
  }
}

/** Reads the files of one payload, within their common limit. */
function readerOf(folder: string): Read {
  let total = 0;
  return async (file) => {
    if (!existsSync(file)) throw damaged(file, 'the file is missing');
    if (!isInside(homeOf(folder), file)) throw damaged(file, `it is a link out of ${homeOf(folder)}`);
    total += statSync(file).size;
    if (total > MAX_FROZEN_BYTES) throw damaged(file, TOO_LARGE);
    return readRegular(file, MAX_FROZEN_BYTES).catch((error) => {
      throw damaged(file, `it cannot be read (${firstLineOf(error)})`);
    });
  };
}

function damaged(file: string, problem: string): FrozenError {
  const fix = 'Restore it from version control, or render the payload again with "trompe freeze --force".';
  return new FrozenError('damaged', `${file} is damaged: ${problem}. ${fix}`);
}
