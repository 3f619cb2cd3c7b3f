import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { INSTALL_PACKAGES } from '../../docker/install-packages.ts';
import { scratchFolders } from '../support/values.ts';

const folder = scratchFolders();

test('only missing packages are installed, and a failure fails the build', async () => {
  const PATH = folder();
  const programs = {
    'dpkg-query': '[ "$4" = here ] && printf installed',
    'apt-get': 'echo "$*"; case "$*" in *unknown) exit 100; esac',
    rm: '',
  };
  for (const [name, text] of Object.entries(programs))
    writeFileSync(join(PATH, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  const install = (PACKAGES) => execa('/bin/sh', ['-ec', INSTALL_PACKAGES], { env: { PATH, PACKAGES }, reject: false });
  expect(await install('here')).toMatchObject({ exitCode: 0, stdout: '' });
  expect((await install('here absent')).stdout).toMatch(/^update .*\ninstall -y --no-install-recommends absent$/);
  expect((await install('unknown')).exitCode).toBe(100);
});
