import { readdirSync, readFileSync } from 'node:fs';

/**
 * Signals a process group and, on Linux, what has left it: the children of its members, and any process that
 * inherited `mark`, an entry of the environment. It is synchronous, so that it can run as Trompe exits.
 */
export function signalTree(leader: number, mark: string, signal: NodeJS.Signals): void {
  for (const target of [...membersOf(leader, mark), -leader]) {
    try {
      process.kill(target, signal);
    } catch {
      // It has ended already.
    }
  }
}

function membersOf(leader: number, mark: string): Set<number> {
  const all = orNothing(() => readdirSync('/proc'), [])
    .filter((name) => /^\d+$/.test(name))
    .map((name) => {
      const read = (file: string): string => orNothing(() => readFileSync(`/proc/${name}/${file}`, 'latin1'), '');
      // The name before these is in brackets, and may hold anything.
      const [, parent, group] = read('stat')
        .replace(/^.*\) /s, '')
        .split(' ');
      const isOurs = Number(group) === leader || read('environ').split('\0').includes(mark);
      return { pid: Number(name), parent: Number(parent), isOurs };
    });
  const members = new Set(all.filter(({ isOurs }) => isOurs).map(({ pid }) => pid));
  for (const member of members) for (const { pid, parent } of all) if (parent === member) members.add(pid);
  return members;
}

function orNothing<T>(read: () => T, nothing: T): T {
  try {
    return read();
  } catch {
    return nothing;
  }
}
