import { checkOwnFiles } from '../../api/check-own-files.ts';
import { estimateOf } from '../../api/estimate.ts';
import type { RunOptions } from '../../api/options.ts';
import { type PreparedRun, prepareRun } from '../../api/prepare-run.ts';
import { resumeFlags, startRun } from '../../api/run.ts';
import { earlierRun } from '../../api/sitting.ts';
import { plural } from '../../core/text.ts';
import { estimateLines } from '../estimate-text.ts';
import { EXIT, type ExitStatus } from '../exit.ts';
import { keepHeapSmall } from '../heap.ts';
import { print, printJson, say } from '../output.ts';
import { Progress } from '../progress.ts';
import { showRun } from '../show-run.ts';

export async function runCommand(
  names: string[],
  { dryRun, json, ...options }: RunOptions & { dryRun?: boolean; json?: boolean },
  signal: AbortSignal,
): Promise<ExitStatus> {
  let progress: Progress | undefined;
  let stored = '';
  const scenarios = names.length > 0 ? names : undefined;
  const prepared = await prepareRun({ ...options, scenarios, signal, onResult: (result) => progress?.record(result) });
  const warn = (note: string): void => say(`Warning: ${note}`);
  for (const note of prepared.notes) warn(note);
  if (dryRun) return showDryRun(prepared, json, signal);
  keepHeapSmall();
  const onStart = (folder: string, left: number): void => {
    stored = folder;
    say(`Running ${workOf(prepared, left)}, into ${folder}`);
    // The bar would be drawn over the questions.
    if (options.approver !== 'person' && left > 0) progress = new Progress(left, 'episodes');
  };
  const result = await startRun(prepared, { say, warn, onStart }).finally(() => progress?.stop());
  const status = showRun(result, json);
  if (result.stopped) say(`To finish the run, give the command again with ${resumeFlags(stored)}`);
  return status;
}

function workOf({ plan: { info, episodes } }: PreparedRun, left: number): string {
  const whole = `${plural(episodes.length, 'episode')} of ${plural(info.scenarios.length, 'scenario')}`;
  return `${left < episodes.length ? `the remaining ${left} of ` : ''}${whole} with ${info.settings.agent}`;
}

async function showDryRun(prepared: PreparedRun, json: boolean | undefined, signal: AbortSignal): Promise<ExitStatus> {
  const { info, episodes } = prepared.plan;
  const { resume, out } = prepared.options;
  await checkOwnFiles(prepared, signal);
  const left = (resume && out ? await earlierRun(prepared, out) : undefined)?.left.flat() ?? episodes;
  const estimate = estimateOf(prepared, left);
  const { settings, prompts, scenarios } = info;
  const checked = `Would run ${workOf(prepared, left.length)}. The files and settings are in order; nothing was called.`;
  if (json) printJson({ planned: episodes.length, left: left.length, estimate, settings, prompts, scenarios });
  else print([checked, ...estimateLines(estimate)].join('\n'));
  return EXIT.done;
}
