import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../core/errors.ts';
import { type Catalog, loadCatalog } from './catalog.ts';
import { scenarioFilesAt } from './files.ts';
import { SUBSET_PREFIX } from './names.ts';

/** Loads the names that are files or folders, and leaves the others as ids. */
export async function loadPaths(
  names: readonly string[],
  { subsets }: Catalog,
  bundledFolder: string,
): Promise<{ own: Catalog; ids: string[] }> {
  // Many projects have a folder named test, dev or ci. So does Trompe's own checkout.
  const hidesSubset = async (name: string): Promise<boolean> =>
    resolve(name) !== resolve(bundledFolder, '..', 'test') && (await scenarioFilesAt(name)).length > 0;
  const paths: string[] = [];
  for (const name of names) if (existsSync(name) && (!subsets.has(name) || (await hidesSubset(name)))) paths.push(name);
  const own = await loadCatalog(paths).catch((error) => {
    const hidden = paths.find((path) => subsets.has(path));
    if (hidden === undefined || !(error instanceof InputError)) throw error;
    throw new InputError(
      `${error.message}\nFor the bundled subset, and not ./${hidden}, write ${SUBSET_PREFIX}${hidden}.`,
    );
  });
  return { own, ids: names.filter((name) => !paths.includes(name)) };
}
