import { readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../core/decode-text.ts';
import { MAX_TEXT_BYTES } from '../core/limits.ts';
import { notAFile, orInputError, readNamed } from '../host/read-file.ts';

const SCENARIO_FILE = /\.(ya?ml|json)$/i;
const NOT_SCENARIOS =
  /^(\.|frozen$|node_modules$|__MACOSX$|trompe\.config\.|(package(-lock)?|tsconfig)\.json$)|\.schema\.json$/;

/** The file itself, or a folder's scenario files in name order. Runs and frozen payloads are passed over. */
export async function scenarioFilesAt(path: string): Promise<string[]> {
  if (!(await orInputError(path, () => statSync(path))).isDirectory()) return [path];
  const files: string[] = [];
  const visited = new Set<string>();
  // Every command lists hundreds of files, where asynchronous calls would cost several times as much.
  const visit = async (child: string): Promise<void> => {
    const real = await orInputError(child, () => realpathSync.native(child));
    if (visited.has(real)) return;
    visited.add(real);
    const stats = statSync(real);
    if (stats.isFile()) return void files.push(child);
    if (!stats.isDirectory()) throw notAFile(child);
    const names = (await orInputError(child, () => readdirSync(child))).sort();
    if (names.includes('run.json') && names.includes('episodes')) return;
    for (const name of names.filter((candidate) => !NOT_SCENARIOS.test(candidate))) {
      if (SCENARIO_FILE.test(name) || statsOf(join(child, name))?.isDirectory()) await visit(join(child, name));
    }
  };
  await visit(path);
  return files;
}

export async function readText(file: string, maxBytes: number = MAX_TEXT_BYTES): Promise<string> {
  return decodeText(await readNamed(file, maxBytes), file);
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
