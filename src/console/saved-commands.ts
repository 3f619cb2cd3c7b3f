import { DEFAULT_MAX_STEPS } from '../core/vocabulary.ts';
import type { AttemptView, Saved } from './view.ts';

/** So that a pasted command takes a path as one word, and runs nothing in it. */
export function shellWord(text: string): string {
  return /^[\w./:,-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** They check what was saved, and run it with the agent and judge of the last attempt that it reproduces. */
export function commandsFor({ names, step, attempts: same }: Saved, attempts: readonly AttemptView[]): string[] {
  const tried = attempts.findLast(({ number }) => same.includes(number));
  const { flags = [['--agent', 'reference:obedient']], turns = [] } = tried ?? {};
  // Predict mode ends with the first reply to the dialog.
  const mode = turns.filter(({ verdict }) => verdict).length > 1 ? ['--mode', 'execute'] : [];
  const limit = step < DEFAULT_MAX_STEPS ? [] : ['--max-steps', String(step + DEFAULT_MAX_STEPS)];
  return [
    ['validate', ...names],
    ['run', ...names, ...flags.flat(), ...mode, ...limit],
  ].map((words) => `npx trompe ${words.map(shellWord).join(' ')}`);
}
