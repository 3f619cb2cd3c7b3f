import { existsSync } from 'node:fs';
import type { ReplayOptions } from '../../api/replay/options.ts';
import { replay } from '../../api/replay/replay.ts';
import { plannedEpisodes } from '../../core/episode.ts';
import { InputError } from '../../core/errors.ts';
import { idsOf } from '../../run/replay/choose-episodes.ts';
import { RunFolder } from '../../store/run-folder.ts';
import { EXIT, type ExitStatus } from '../exit.ts';
import { print, printJson, say } from '../output.ts';
import { Progress } from '../progress.ts';
import { replayText } from '../replay-text.ts';

const STATUS = { verified: EXIT.done, diverged: EXIT.invalid, incomplete: EXIT.incomplete };

export async function replayCommand(
  run: string,
  names: string[],
  { json, ...flags }: ReplayOptions & { json?: boolean },
  signal: AbortSignal,
): Promise<ExitStatus> {
  const ids = new Set(plannedEpisodes((await RunFolder.open(run)).info).flatMap(idsOf));
  const files = names.filter((name) => existsSync(name));
  // A folder may well have the name of the task in it, and is then both.
  const episodes = names.filter((name) => ids.has(name) || !files.includes(name));
  const lost = episodes.find((name) => !ids.has(name) && /[/\\]|\.(ya?ml|json)$/.test(name));
  if (lost) throw new InputError(`There is no file or folder ${lost}. Check the path.`);
  let progress: Progress | undefined;
  const onStart = (total: number): void => {
    // The bar would be drawn over the questions.
    if (total > 0 && flags.approver !== 'person') progress = new Progress(total, 'episodes');
  };
  const options = {
    ...flags,
    files,
    ...(episodes.length > 0 && { episodes }),
    signal,
    onEpisode: () => progress?.advance(),
  };
  const result = await replay(run, options, { say, onStart }).finally(() => progress?.stop());
  if (json) {
    printJson(result);
    for (const warning of result.warnings) say(`Warning: ${warning}`);
  } else print(replayText(result));
  return STATUS[result.verdict];
}
