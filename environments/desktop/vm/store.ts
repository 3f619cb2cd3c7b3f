import { mkdir, readdir, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { cachePath } from '../../../src/host/cache.ts';
import { withScratch } from './tether.ts';

/** Named by a hash of all that goes in, so that a stale one is never found. */
export function entryPath(kind: 'root' | 'snapshot', hash: string): string {
  return cachePath('vm', kind, hash.slice(0, 16));
}

/** Puts what `make` leaves in `out` at `path`, whole or not at all. */
export async function keep(path: string, make: (out: string, scratch: string) => Promise<void>): Promise<void> {
  await withScratch(dirname(path), async (scratch) => {
    const out = join(scratch, 'out');
    await mkdir(out);
    await make(out, scratch);
    await rename(path, join(scratch, 'replaced')).catch(() => {});
    await rename(out, path);
  });
  await pruneBeside(path);
}

/** The newest other one stays, since a run that is under way may be using it. */
async function pruneBeside(path: string): Promise<void> {
  const names = (await readdir(dirname(path))).filter((name) => /^[0-9a-f]{16}$/.test(name) && name !== basename(path));
  const others = await Promise.all(
    names.map((name) => join(dirname(path), name)).map(async (other) => ({ other, at: (await stat(other)).mtimeMs })),
  );
  for (const { other } of others.sort((a, b) => b.at - a.at).slice(1))
    await rm(other, { recursive: true, force: true });
}
