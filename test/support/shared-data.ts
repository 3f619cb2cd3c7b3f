import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../src/host/package.ts';

/** Outside data is not part of the repository. Without it, the test says that it skipped. */
export function sharedLines(name, context) {
  const file = join(PACKAGE_ROOT, '..', 'shared', 'data', name);
  if (!existsSync(file)) context.skip(`../shared/data/${name} is not there`);
  return readFileSync(file, 'utf8').trim().split(/\r?\n/);
}
