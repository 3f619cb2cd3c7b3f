// Does the chores that are still open, newest first, once its input ends. The system sees to that when Trompe dies.
import { createInterface } from 'node:readline';
import { type Chore, doChore } from './chores.ts';

const open = new Map<number, Chore>();
for await (const line of createInterface({ input: process.stdin })) {
  const { id, chore }: { id: number; chore?: Chore } = JSON.parse(line);
  if (chore) open.set(id, chore);
  else open.delete(id);
}
for (const chore of [...open.values()].reverse()) await doChore(chore);
