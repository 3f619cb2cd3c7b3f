import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseAllDocuments } from 'yaml';
import { BUNDLED_SCENARIOS } from '../../src/host/package.ts';

/** What a file or folder under scenarios/ holds, as it is written. */
export function committed(name) {
  const path = join(BUNDLED_SCENARIOS, name);
  if (statSync(path).isDirectory())
    return readdirSync(path)
      .filter((file) => file.endsWith('.yaml'))
      .flatMap((file) => committed(join(name, file)));
  return parseAllDocuments(readFileSync(path, 'utf8')).flatMap((document) => document.toJS());
}
