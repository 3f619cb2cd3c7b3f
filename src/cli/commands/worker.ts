import { startWorker, type WorkerOptions } from '../../api/queue/worker.ts';
import { plural } from '../../core/text.ts';
import { EXIT, type ExitStatus } from '../exit.ts';
import { keepHeapSmall } from '../heap.ts';
import { print, printJson, say } from '../output.ts';

export async function workerCommand(
  sites: string[],
  { json, ...options }: WorkerOptions & { json?: boolean },
  signal: AbortSignal,
): Promise<ExitStatus> {
  keepHeapSmall();
  const done = await startWorker({ ...options, sites, signal }, say);
  if (json) printJson(done);
  else print(`Ran ${plural(done.episodes, 'episode')} of ${plural(done.runs, 'run')}.`);
  return EXIT.done;
}
