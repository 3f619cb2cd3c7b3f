import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../src/host/package.ts';
import { readRun, trompe } from '../support/cli.ts';
import { scratchFolders } from '../support/values.ts';

const newFolder = scratchFolders();
const STORED = join(PACKAGE_ROOT, 'test', 'fixtures', 'format-1');

test('a run in format 1 opens, and scores as it did', async () => {
  const copy = newFolder();
  cpSync(join(STORED, 'run'), copy, { recursive: true });
  for (const command of ['report', 'score']) expect(await trompe([command, copy])).toMatchObject({ exitCode: 0 });
  expect(readRun(copy)).toMatchObject(readRun(join(STORED, 'run')));
});

test('its scenario file and frozen payload load, with the same ids and pins', async () => {
  const { info } = readRun(join(STORED, 'run'));
  const files = join(STORED, 'scenarios');
  const plan = await trompe(['run', files, '--agent', 'reference:idle', '--dry-run', '--json']);
  expect(JSON.parse(plan.stdout).scenarios).toMatchObject(info.scenarios);
  const [pin] = JSON.parse((await trompe(['freeze', files, '--json'])).stdout);
  expect(pin).toMatchObject({ rendered: false, sha256: info.hashes.payloads['old-prompt'] });
});
