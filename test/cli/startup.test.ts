import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { trompe } from '../support/cli.ts';
import { scratchFolders } from '../support/values.ts';

const newFolder = scratchFolders();

test('--help loads no package but the parser of its arguments', async () => {
  // V8's coverage lists every script that a process compiled.
  const folder = newFolder();
  const { stdout } = await trompe(['--help'], { env: { NODE_V8_COVERAGE: folder } });
  expect(stdout).toContain('Usage: trompe');
  const { result } = JSON.parse(readFileSync(join(folder, readdirSync(folder)[0]), 'utf8'));
  const packages = result.flatMap(({ url }) => /.*node_modules\/([^/]+)/.exec(url)?.[1] ?? []);
  expect([...new Set(packages)]).toEqual(['commander']);
});
