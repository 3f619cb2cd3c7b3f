import { rm } from 'node:fs/promises';
import { execa } from 'execa';

/** A piece of cleaning up, as data, so that another process can do it. `end` is the leader of a process group. */
export type Chore = { run: [string, ...string[]] } | { end: number } | { remove: string };

const RUN_MS = 15_000;

/** It never rejects: the next chore must still be done. */
export async function doChore(chore: Chore): Promise<void> {
  try {
    if ('run' in chore) await run(chore.run);
    else if ('remove' in chore) await rm(chore.remove, { recursive: true, force: true, maxRetries: 10 });
    else if (process.platform === 'win32') await run(['taskkill', '/pid', String(chore.end), '/t', '/f']);
    else process.kill(-chore.end, 'SIGKILL');
  } catch {}
}

async function run([program, ...args]: [string, ...string[]]): Promise<void> {
  await execa(program, args, { stdio: 'ignore', timeout: RUN_MS, killSignal: 'SIGKILL', windowsHide: true });
}
