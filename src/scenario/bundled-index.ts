import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../core/hash.ts';
import type { ScenarioDocument } from '../core/schema/document.ts';
import type { Sourced } from './documents.ts';
import { type FieldPath, type Item, itemsIn } from './yaml-items.ts';

/**
 * What the bundled files were read as, by the hash of each one's text. YAML and the schemas take a second, so the
 * build does that once. It cannot go stale: an edited file has another hash, and each build writes it anew.
 */
export type BundledIndex = Record<string, ScenarioDocument[]>;

export function indexFileOf(scenariosFolder: string): string {
  return join(scenariosFolder, '..', 'dist', 'bundled-index.json');
}

/** One that is missing or cut short costs only time. */
export function readIndex(file: string): BundledIndex {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    return {};
  }
}

/** Undefined for a text that the index lacks. One that it has is parsed only when a place in it is asked for. */
export function recallDocuments(
  index: BundledIndex,
  text: string,
  file: string,
): Sourced<ScenarioDocument>[] | undefined {
  let items: Item[] | undefined;
  return index[sha256(text)]?.map((value, at) => {
    const placeOf = (...path: FieldPath): string => {
      items ??= itemsIn(text, file);
      return items[at]?.placeOf(...path) ?? file;
    };
    return { value, file, placeOf };
  });
}
