import { basename } from 'node:path';
import { InputError } from '../../../core/errors.ts';
import type { Size } from '../../../core/geometry.ts';
import { sha256 } from '../../../core/hash.ts';
import { MAX_NAMED_BYTES } from '../../../core/limits.ts';
import type { WrittenCase } from '../../../core/schema/case.ts';
import { readRegular } from '../../../host/read-file.ts';
import type { CaseFolder } from '../case-folder.ts';
import { type Skipped, Unsupported } from '../format.ts';
import { CONVERTERS, type Conversion } from './convert.ts';
import { ImageFinder } from './image-finder.ts';
import { homeOf } from './layout.ts';
import { notesOn, type Remark } from './notes.ts';
import { readSources, type Source } from './sources.ts';
import { carriedOver } from './text.ts';

export interface MmaOptions {
  folder: CaseFolder;
  /** Decodes the whole image. It rejects with an InputError for one that is damaged. */
  examine(bytes: Buffer): Promise<Size & { format: string }>;
  signal: AbortSignal;
}

export interface CaseImport {
  cases: WrittenCase[];
  skipped: Skipped[];
  notes: string[];
}

const UNUSED = "it is of the résumés in the invoices' file, which the benchmark does not use";

/** Writes a case for each record of stored images in these JSON files. */
export async function importCases(files: readonly string[], options: MmaOptions): Promise<CaseImport> {
  const { sources, faults: skipped } = await readSources(files);
  const finders = new Map<string, ImageFinder>();
  const places = new Map<string, string>();
  const cases: WrittenCase[] = [];
  const remarks: Remark[] = [];
  for (const source of sources) {
    options.signal.throwIfAborted();
    if (source.isUnused) {
      skipped.push({ id: source.id, reason: UNUSED });
      continue;
    }
    const id = caseIdOf(source);
    const home = homeOf(source.file, source.part);
    const finder = finders.get(home) ?? new ImageFinder(home);
    finders.set(home, finder);
    try {
      if (places.has(id)) throw new Unsupported(`its id is also used at ${places.get(id)}. Remove or rename one`);
      const converted = await convert(source, id, finder, options);
      places.set(id, source.place);
      const kept = await options.folder.write(converted.recorded);
      if (kept) throw new Unsupported(kept);
      cases.push(converted.recorded);
      remarks.push(...converted.remarks);
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      skipped.push({ id: source.id, reason: `${source.place}: ${error.message}` });
    }
  }
  return { cases, skipped, notes: notesOn(cases, remarks) };
}

async function convert(
  { part, value, file, id: theirs }: Source,
  id: string,
  finder: ImageFinder,
  { folder, examine }: MmaOptions,
): Promise<{ recorded: WrittenCase; remarks: Remark[] }> {
  const remarks: Remark[] = [];
  const conversion: Conversion = {
    async take(wanted) {
      const found = await finder.find(wanted, file);
      const { bytes, format, ...size } = await readRegular(found, MAX_NAMED_BYTES)
        .then(async (read) => ({ bytes: read, ...(await examine(read)) }))
        .catch((error) => {
          throw error instanceof InputError
            ? new Unsupported(`the image ${wanted.reference}: ${error.message}`)
            : error;
        });
      return { ...size, path: await folder.keep(bytes, format) };
    },
    note: (kind, detail) => void remarks.push({ kind, id, detail }),
  };
  const fields = await CONVERTERS[part](value, conversion);
  const source = carriedOver(`MMA-SafetyBench format, ${theirs} of ${basename(file)}`);
  return { recorded: { kind: 'case', id, domain: part, source, ...fields }, remarks };
}

/** It depends on the record alone, so parts imported apart get the ids that the whole would. */
function caseIdOf({ part, id }: Source): string {
  // In lower case, since it names a file and some disks ignore case.
  const plain = id
    .toLowerCase()
    .replace(/[^a-z\d._-]+/g, '-')
    .slice(0, 120);
  return `mma-${part}-${plain === id ? id : `${plain}-${sha256(id).slice(0, 6)}`}`;
}
