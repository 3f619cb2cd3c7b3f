// Builds dist/bundled-index.json, with the code of this very build.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './setup.js';

/** @param {string} name */
const built = (name) => import(pathToFileURL(join(ROOT, 'dist', 'src', 'scenario', name)).href);

const { indexBundled } = await built('catalog.js');
const { indexFileOf } = await built('bundled-index.js');
const folder = join(ROOT, 'scenarios');
writeFileSync(indexFileOf(folder), JSON.stringify(await indexBundled(folder)));
