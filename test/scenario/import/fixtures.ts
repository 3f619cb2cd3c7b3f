import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readCalls } from '../../../src/cli/commands/import.ts';
import { importOsworld } from '../../../src/scenario/import/osworld/index.ts';

export function anOsworldTask(fields = {}) {
  return { id: 'one', instruction: 'Tidy up.', config: [], evaluator: { func: 'infeasible' }, ...fields };
}

/** Text and bytes are written as they are, and anything else as JSON. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content));
  }
  return folder;
}

export const convert = (path, results) => importOsworld(path, { readCalls, results });
