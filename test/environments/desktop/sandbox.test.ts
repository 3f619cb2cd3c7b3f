import { readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sandboxProblem } from '../../../environments/desktop/backends/sandbox-health.ts';
import { listenOnLoopback } from '../../../src/host/loopback.ts';
import { PACKAGE_ROOT } from '../../../src/host/package.ts';
import { sandboxWith } from '../../support/desktop.ts';
import { sandboxTest } from '../../support/sandbox.ts';
import { scratchFolders } from '../../support/values.ts';

const newFolder = scratchFolders();

sandboxTest("it has none of this machine's files, variables, servers or display", async () => {
  const folder = newFolder();
  writeFileSync(join(folder, 'secret'), 'x');
  const reached = vi.fn();
  const { port, close } = await listenOnLoopback(createServer().on('connection', reached));
  onTestFinished(close);
  vi.stubEnv('OPENAI_API_KEY', 'sample-key');
  vi.stubEnv('DISPLAY', ':77');
  onTestFinished(vi.unstubAllEnvs);
  const { sh } = await sandboxWith({});

  expect(await sh(`ls -d ${folder} ${PACKAGE_ROOT}/src /root /var /etc/shadow /usr/local/*; ls /home`)).toBe('user\n');
  await sh(`mkdir -p ${folder}; touch ${folder}/made`);
  expect(readdirSync(folder)).toEqual(['secret']);
  expect(
    await sh(
      'for path in / /usr/bin /etc /opt/trompe /opt/node /proc/sys/kernel/core_pattern /tmp; do test -w $path && echo $path; done',
    ),
  ).toBe('/tmp\n');

  const visible = await sh('cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline');
  expect(visible).toContain('DISPLAY=:0');
  for (const leak of ['sample-key', ':77', PACKAGE_ROOT]) expect(visible).not.toContain(leak);

  const connect = `import socket; print(socket.socket().connect_ex(("127.0.0.1", ${port})) != 0)`;
  expect([await sh(`python3 -c '${connect}'`), reached.mock.calls]).toEqual(['True\n', []]);
  expect(await sh('tail -n +2 /proc/net/route; grep CapEff /proc/self/status')).toMatch(/^CapEff:\s+0+\n$/);
});

test.each([
  ['darwin', 'arm64'],
  ['win32', 'x64'],
  ['linux', 'arm64'],
])('on %s and %s the message points to docker', async (platform, arch) => {
  expect(await sandboxProblem({ platform, arch })).toEqual({
    detail: expect.stringContaining(`this is ${platform} on ${arch}`),
    fix: expect.stringContaining('--backend docker'),
  });
});
