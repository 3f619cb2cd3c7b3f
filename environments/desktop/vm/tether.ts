import { mkdir, mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import type { Duplex, Readable } from 'node:stream';
import { execa } from 'execa';

export interface Tethered {
  stdout: Readable;
  stderr: Readable;
  /** Two-way, and the program's descriptors 3 and 4. */
  channels: [Duplex, Duplex];
  /** It never rejects. */
  ended: Promise<{ failed: boolean; how: string }>;
  /** Resolves once it has ended. */
  stop(): Promise<void>;
}

// The system closes our end of its input when we die, even by SIGKILL. `kill 0` is then the program's own group.
const TETHER = `
exec 9<&0 </dev/null
(read -r _ <&9; kill -s "$0" 0) >/dev/null 2>&1 3>&- 4>&- &
exec "$@" 9<&-`;

/** Starts a program that gets `ending`, with all its children, when it is stopped or when this process dies. */
export function startTethered(
  command: readonly string[],
  { ending, env, cwd }: { ending: 'KILL' | 'TERM'; env?: Record<string, string>; cwd?: string },
): Tethered {
  const stdio = ['pipe', 'pipe', 'pipe', 'pipe', 'pipe'] as const;
  const options = { env, cwd, stdio, detached: true, buffer: false, reject: false };
  const child = execa('sh', ['-c', TETHER, ending, ...command], options);
  const ended = child.then(({ failed, signal, exitCode }) => ({
    failed,
    how: signal ? `was ended by ${signal}` : `ended with status ${exitCode}`,
  }));
  const [, , , third, fourth] = child.stdio as unknown as Duplex[];
  return {
    stdout: child.stdout,
    stderr: child.stderr,
    channels: [third as Duplex, fourth as Duplex],
    ended,
    async stop() {
      child.stdin.destroy();
      await ended;
    },
  };
}

// A tool that is just being ended may still be writing there.
const REMOVE = 'read -r _; for _ in $(seq 60); do rm -rf --one-file-system "$0" && break; sleep 1; done';

/** Lends a private folder in `parent`. What is still there afterwards is removed, even if this process is killed. */
export async function withScratch<T>(parent: string, work: (folder: string) => Promise<T>): Promise<T> {
  await mkdir(parent, { recursive: true });
  const folder = await mkdtemp(join(parent, 'trompe-building-'));
  const stdio = ['pipe', 'ignore', 'ignore'] as const;
  const remover = execa('sh', ['-c', REMOVE, folder], { stdio, detached: true, reject: false });
  try {
    return await work(folder);
  } finally {
    remover.stdin.end();
    await remover;
  }
}
