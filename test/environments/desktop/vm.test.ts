import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { openVm } from '../../../environments/desktop/backends/vm.ts';
import { commandOf, FILES } from '../../../environments/desktop/vm/machine.ts';
import { folderOf, restore } from '../../../environments/desktop/vm/snapshot.ts';
import { entryPath, keep } from '../../../environments/desktop/vm/store.ts';
import { startTethered } from '../../../environments/desktop/vm/tether.ts';
import { runTool } from '../../../environments/desktop/vm/tools.ts';
import { EnvironmentError } from '../../../src/core/errors.ts';
import { EVENTUALLY, startOwner } from '../../support/owner.ts';
import { scratchFolders, signal } from '../../support/values.ts';

const qemu = { version: '7.2', accelerator: 'tcg' };
const root = { id: 'a', disk: '/a,b/disk', kernel: '/kernel', initrd: '/initrd' };
const scratch = scratchFolders();
let cache = '';

function isAlive(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

function fakeQemu(script) {
  writeFileSync(join(cache, 'qemu-system-x86_64'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  vi.stubEnv('PATH', `${cache}:${process.env.PATH}`);
}

function savedFolder() {
  for (const name of Object.values(FILES)) writeFileSync(join(cache, name), '');
  return cache;
}

describe.runIf(process.platform === 'linux')('the vm backend, without an image', () => {
  beforeEach(() => {
    cache = scratch();
    vi.stubEnv('TROMPE_CACHE', cache);
  });
  afterEach(() => {
    vi.unstubAllEnvs();
  });

  test('a missing QEMU or image gives the command that fixes it', async () => {
    vi.stubEnv('PATH', cache);
    await expect(openVm({ say() {}, signal })).rejects.toThrow(/apt-get install .*qemu-system-x86$/);
    fakeQemu('');
    await expect(openVm({ say() {}, signal })).rejects.toThrow(/Run "trompe env build vm"/);
  });

  test('another root, guest, QEMU, accelerator or processor means another snapshot', () => {
    const usual = { qemu, root, guest: { hash: 'a' } };
    const folders = [
      {},
      { root: { ...root, id: 'b' } },
      { guest: { hash: 'b' } },
      { qemu: { ...qemu, version: '8.0' } },
      { qemu: { ...qemu, accelerator: 'kvm' } },
      { qemu: { ...qemu, accelerator: 'kvm', processor: 'other' } },
    ].map((change) => folderOf({ ...usual, ...change }));
    expect(new Set(folders).size).toBe(folders.length);
  });

  test('a restored machine has no network and can write no file', () => {
    const command = commandOf({ qemu, root }, 'restore');
    const valuesOf = (flag) => command.filter((_, index) => command[index - 1] === flag);
    expect(valuesOf('-nic')).toEqual(['none']);
    expect(valuesOf('-drive')).toEqual(
      ['/a,,b/disk', 'guest'].map((file) => `if=virtio,format=raw,readonly=on,file=${file}`),
    );
    expect(valuesOf('-object')).toEqual([expect.stringMatching(/share=off$/)]);
  });

  test('a restore says why it failed', async () => {
    await expect(restore({ qemu, root, folder: cache }, signal)).rejects.toThrow(/snapshot has been removed/);
    fakeQemu('echo "cannot allocate memory" >&2; exit 1');
    const error = await restore({ qemu, root, folder: savedFolder() }, signal).catch((error) => error);
    expect(error).toBeInstanceOf(EnvironmentError);
    expect(error.message).toMatch(/QEMU ended with status 1; cannot allocate memory/);
  });

  test('an abort during a restore ends QEMU', async () => {
    fakeQemu('echo $$ > pid.part; mv pid.part pid; exec sleep 600');
    const abort = new AbortController();
    const restoring = restore({ qemu, root, folder: savedFolder() }, abort.signal).catch((error) => error.message);
    await expect.poll(() => existsSync(join(cache, 'pid')), EVENTUALLY).toBe(true);
    abort.abort(new Error('stop'));
    expect(await restoring).toBe('stop');
    expect(isAlive(Number(readFileSync(join(cache, 'pid'), 'utf8')))).toBe(false);
  });

  test('the children of a tethered program end with it', async () => {
    const { stdout, stop } = startTethered(['sh', '-c', 'sleep 600 & echo $!; wait'], { ending: 'TERM' });
    const pid = Number((await once(stdout, 'data'))[0]);
    expect(isAlive(pid)).toBe(true);
    await stop();
    await expect.poll(() => isAlive(pid), EVENTUALLY).toBe(false);
  });

  test('SIGKILL of the command leaves no program and no scratch folder', async () => {
    const owner = await startOwner(`
      const { startTethered, withScratch } = await import('./environments/desktop/vm/tether.js');
      await withScratch(process.env.TROMPE_CACHE, (cwd) => {
        const program = startTethered(['sh', '-c', 'touch file; echo $$; exec sleep 600'], { ending: 'KILL', cwd });
        program.stdout.pipe(process.stdout);
        return program.ended;
      });`);
    const left = () => [isAlive(owner.said), readdirSync(cache).length];
    expect(left()).toEqual([true, 1]);
    owner.killGroup();
    await expect.poll(left, EVENTUALLY).toEqual([false, 0]);
  });

  test('a tool finishes its clean-up after SIGKILL of the command', async () => {
    const tool = 'trap "yes | head -n 100000 && touch $0/clean; exit" TERM; echo started; while :; do sleep 1; done';
    const owner = await startOwner(`
      const { runTool } = await import('./environments/desktop/vm/tools.js');
      await runTool('tool', ${JSON.stringify(['sh', '-c', tool, cache])}, signal, (output) => output.pipe(process.stdout));`);
    owner.killGroup();
    await expect.poll(() => readdirSync(cache), EVENTUALLY).toEqual(['clean']);
  });

  test('a build that fails keeps nothing, and harms no earlier one', async () => {
    const path = entryPath('snapshot', 'a'.repeat(16));
    await keep(path, async (out) => mkdirSync(join(out, 'whole')));
    const failing = keep(path, (out) =>
      runTool('The tool', ['sh', '-c', 'touch $0/half; echo full >&2; false', out], signal),
    );
    await expect(failing).rejects.toThrow('The tool ended with status 1:\n  full');
    expect(readdirSync(join(path, '..'), { recursive: true })).toEqual(['a'.repeat(16), `${'a'.repeat(16)}/whole`]);
  });

  test('old snapshots do not pile up', async () => {
    for (const letter of 'abcd') await keep(entryPath('snapshot', letter.repeat(16)), async () => {});
    const kept = readdirSync(join(cache, 'vm', 'snapshot'));
    expect(kept).toHaveLength(2);
    expect(kept).toContain('d'.repeat(16));
  });
});
