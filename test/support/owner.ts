import { once } from 'node:events';
import { join } from 'node:path';
import { execa } from 'execa';
import { onTestFinished } from 'vitest';
import { PACKAGE_ROOT } from '../../src/host/package.ts';

/** Runs a script on the built code in a process group of its own, and resolves with the first line that it prints. */
export async function startOwner(script) {
  const source = `const signal = new AbortController().signal; setInterval(() => {}, 1000); ${script}`;
  const options = { cwd: join(PACKAGE_ROOT, 'dist'), detached: true, reject: false };
  const owner = execa(process.execPath, ['--input-type=module', '--eval', source], options);
  onTestFinished(() => void owner.kill('SIGKILL'));
  const [said] = await Promise.race([once(owner.stdout, 'data'), owner.then(({ stderr }) => [new Error(stderr)])]);
  if (said instanceof Error) throw said;
  return { said: String(said).trim(), killGroup: () => process.kill(-owner.pid, 'SIGKILL') };
}

export const EVENTUALLY = { timeout: 60_000 };
