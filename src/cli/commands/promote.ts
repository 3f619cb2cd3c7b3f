import { type PromoteOptions, promoteRun } from '../../api/promote.ts';
import { selectFor } from '../../api/selection.ts';
import { plural } from '../../core/text.ts';
import { writeImport } from '../../scenario/import/write.ts';
import { RunFolder } from '../../store/run-folder.ts';
import { EXIT, type ExitStatus } from '../exit.ts';
import { print, printJson, say } from '../output.ts';
import { Progress } from '../progress.ts';

type Flags = Pick<PromoteOptions, 'backend' | 'allowWrites' | 'appiumUrl' | 'device'> & { out: string; json?: boolean };

export async function promoteCommand(
  run: string,
  names: string[],
  { out, json, ...flags }: Flags,
  signal: AbortSignal,
): Promise<ExitStatus> {
  let progress: Progress | undefined;
  const onStart = (total: number): void => {
    progress = new Progress(total, 'tasks');
  };
  const options = { ...flags, names, say, signal, onStart, onTask: () => progress?.advance() };
  const promoted = await promoteRun(await RunFolder.open(run), options).finally(() => progress?.stop());
  const payloads = (await selectFor([], {})).payloads.map(({ value }) => value);
  const { tasks, skipped, notes } = await writeImport(promoted, { format: 'promoted', out, payloads });

  for (const note of notes) say(note);
  for (const { id, reason } of skipped) say(`Skipped ${id}: ${reason}`);
  if (json) printJson({ promoted: tasks.length, skipped });
  (json ? say : print)(`Promoted ${plural(tasks.length, 'task')} into ${out} and skipped ${skipped.length}.`);
  return tasks.length === 0 || promoted.failed ? EXIT.incomplete : EXIT.done;
}
