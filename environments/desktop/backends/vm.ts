import { availableParallelism, totalmem } from 'node:os';
import { basename } from 'node:path';
import { EnvironmentError } from '../../../src/core/errors.ts';
import { type OpenBackend, SCREEN } from '../desktop.ts';
import { MEMORY_MIB } from '../vm/machine.ts';
import { findRoot } from '../vm/root.ts';
import { isSaved, restore, saveSnapshot, wantedSnapshot } from '../vm/snapshot.ts';
import { requireTools } from '../vm/tools.ts';

export const openVm: OpenBackend = async (options) => {
  await requireTools(['qemu-system-x86_64']);
  const root = await findRoot();
  if (!root)
    throw new EnvironmentError(`The virtual machine's image is missing or out of date. Run "trompe env build vm".`);
  const snapshot = await wantedSnapshot(root, options.signal);
  if (!isSaved(snapshot)) {
    options.say('No snapshot fits this guest, QEMU and accelerator.');
    await saveSnapshot(snapshot, options);
  }
  const { version, accelerator, emulatedBecause } = snapshot.qemu;
  const fitInMemory = Math.floor(totalmem() / 2 ** 20 / MEMORY_MIB) - 1;
  return {
    screen: SCREEN,
    versions: { qemu: version, accelerator, snapshot: basename(snapshot.folder) },
    notes: emulatedBecause ? [`The virtual machine is emulated and slow, because ${emulatedBecause}.`] : [],
    capacity: Math.max(1, Math.min(availableParallelism(), fitInMemory)),
    repeatable: true,
    start: (signal) => restore(snapshot, signal),
    async close() {},
  };
};
