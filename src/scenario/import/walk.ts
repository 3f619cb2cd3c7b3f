import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { orInputError } from '../../host/read-file.ts';

const PASSED_OVER = /^(\.|node_modules$|site-packages$|__MACOSX$)/;

/** The file itself, or all that a folder holds, in name order. Pipes and devices in a folder are no files. */
export async function filesAt(path: string): Promise<string[]> {
  if (!(await orInputError(path, () => stat(path))).isDirectory()) return [path];
  const files: string[] = [];
  const visited = new Set<string>();
  const visit = async (folder: string): Promise<void> => {
    const [real, names] = await orInputError(folder, () => Promise.all([realpath(folder), readdir(folder)]));
    if (visited.has(real)) return;
    visited.add(real);
    for (const name of names.sort()) {
      // Beside the examples, OSWorld keeps the user's account settings.
      if (PASSED_OVER.test(name) || (name === 'settings' && names.includes('examples'))) continue;
      const child = join(folder, name);
      // A broken link is reported if it turns out to be wanted.
      const stats = await stat(child).catch(() => null);
      if (stats?.isDirectory()) await visit(child);
      else if (!stats || stats.isFile()) files.push(child);
    }
  };
  await visit(path);
  return files;
}
