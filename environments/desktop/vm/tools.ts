import { delimiter } from 'node:path';
import type { Readable } from 'node:stream';
import which from 'which';
import { within } from '../../../src/core/deadline.ts';
import { EnvironmentError } from '../../../src/core/errors.ts';
import { lastLinesOf } from '../backends/last-lines.ts';
import { startTethered } from './tether.ts';

/** Each with its Debian package. */
const TOOLS = {
  'qemu-system-x86_64': 'qemu-system-x86',
  mmdebstrap: 'mmdebstrap',
  mke2fs: 'e2fsprogs',
  bash: 'bash',
  tar: 'tar',
  unshare: 'util-linux',
  newuidmap: 'uidmap',
} as const;

export type Tool = keyof typeof TOOLS;

const TOOL_MS = 60 * 60_000;

// If we die, the tool's output must still have a reader, or a broken pipe would cut its clean-up short.
const DRAINED = `set -o pipefail; trap : TERM; "$@" 2>&1 | (trap '' TERM PIPE; cat; cat >/dev/null)`;

/** An ordinary user's PATH lacks the folders that mke2fs is in. */
export function toolPath(): string {
  return [process.env.PATH, '/usr/sbin', '/sbin'].filter(Boolean).join(delimiter);
}

export async function requireTools(tools: readonly Tool[]): Promise<void> {
  if (process.platform !== 'linux')
    throw new EnvironmentError('The vm backend needs Linux. Use "--backend docker" on this system.');
  const found = await Promise.all(tools.map((tool) => which(tool, { path: toolPath(), nothrow: true })));
  const missing = tools.filter((_, index) => !found[index]);
  if (missing.length === 0) return;
  const fix = `sudo apt-get install --no-install-recommends ${missing.map((tool) => TOOLS[tool]).join(' ')}`;
  throw new EnvironmentError(`The vm backend needs ${missing.join(', ')}. On Debian or Ubuntu, run: ${fix}`);
}

/** Runs a step of a build to its end. `watch` gets the step's output. */
export async function runTool(
  what: string,
  command: readonly string[],
  signal: AbortSignal,
  watch?: (output: Readable) => void,
): Promise<void> {
  signal.throwIfAborted();
  // mmdebstrap has a root of its own to remove, so it is asked to end and not killed.
  const tool = startTethered(['bash', '-c', DRAINED, what, ...command], { ending: 'TERM', env: { PATH: toolPath() } });
  const lastLines = lastLinesOf(tool.stdout, tool.stderr);
  watch?.(tool.stdout);
  const { failed, how } = await within(TOOL_MS, what, tool.ended, signal).finally(tool.stop);
  if (failed) throw new EnvironmentError([`${what} ${how}:`, ...lastLines(12)].join('\n  '));
}
