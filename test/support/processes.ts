import { readdirSync, readFileSync } from 'node:fs';

function readProcess(pid) {
  try {
    const [state, parent] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
    const command = readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ');
    return state === 'Z' ? [] : [{ pid: Number(pid), parent: Number(parent), command }];
  } catch {
    return [];
  }
}

/** The living processes below one that a test started. */
export function descendantsOf(pid) {
  const all = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap(readProcess);
  const below = (parent) =>
    all.filter((other) => other.parent === parent).flatMap((child) => [child, ...below(child.pid)]);
  return below(pid);
}

export function survivorsOf(processes) {
  return processes.flatMap(({ pid, command }) => readProcess(pid).filter((now) => now.command === command));
}
