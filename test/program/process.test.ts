import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../src/host/package.ts';
import { scratchFolders } from '../support/values.ts';

const newFolder = scratchFolders();
const MODULE = pathToFileURL(join(PACKAGE_ROOT, 'dist', 'src', 'program', 'process.js'));

// It prints the program's id, and dies as it is about to start the watchdog.
const DYING = `
  import children from 'node:child_process';
  import { syncBuiltinESMExports } from 'node:module';
  import { writeSync } from 'node:fs';
  const { spawn } = children;
  children.spawn = (...given) => {
    children.spawn = () => process.kill(process.pid, 'SIGKILL');
    syncBuiltinESMExports();
    const child = spawn(...given);
    writeSync(1, String(child.pid));
    return child;
  };
  syncBuiltinESMExports();
  (await import('${MODULE}')).startProgram('touch began', {});`;

test.runIf(process.platform === 'linux')('a program never begins if kill -9 comes before its watchdog', async () => {
  const cwd = newFolder();
  const { signal, stdout } = await execa(process.execPath, ['--input-type=module', '-e', DYING], {
    cwd,
    reject: false,
  });
  expect([signal, stdout]).toEqual(['SIGKILL', expect.stringMatching(/^\d+$/)]);
  await expect.poll(() => existsSync(`/proc/${stdout}/cwd`), { timeout: 30_000 }).toBe(false);
  expect(existsSync(join(cwd, 'began'))).toBe(false);
});
