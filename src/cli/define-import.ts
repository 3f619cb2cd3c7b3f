import { Argument, InvalidArgumentError, Option } from 'commander';
import type { Size } from '../core/geometry.ts';
import { VIEWPORT_SIDES } from '../core/vocabulary.ts';
import { FLAVORS } from '../scenario/import/vwa/names.ts';
import { type Finish, type NewCommand, screenSize } from './options.ts';

function viewport(value: string): Size {
  const size = screenSize(value);
  const { least, most } = VIEWPORT_SIDES;
  if (Object.values(size).every((side) => side >= least && side <= most)) return size;
  throw new InvalidArgumentError(`Give each side from ${least} to ${most}.`);
}

export function defineImport(command: NewCommand, finish: Finish, signal: AbortSignal): void {
  command('import', "convert another benchmark's tasks")
    .addArgument(new Argument('<format>', 'whose tasks').choices(['vwa', 'osworld', 'lvbench', 'mma']))
    .argument('[path]', 'a task file, or a folder of them (default for mma: MMA_DATA_ROOT)')
    .requiredOption('--out <folder>', 'where the tasks and their suite go')
    .option('--results <folder>', 'osworld: recorded trajectories, to be read as routes')
    .option('--images <folder>', "vwa: where the tasks' images are (default: the checkout that holds the tasks)")
    .option('--videos <folder>', 'lvbench: where KEY.mp4 is for each video (default: near the question file)')
    .option('--viewport <size>', 'vwa: for tasks that set none (default: 1280x2048)', viewport)
    .addOption(
      new Option('--flavor <name>', 'vwa: whose rules score the tasks (default: by the file)').choices(FLAVORS),
    )
    .action(async (format, path, options) =>
      finish(await (await import('./commands/import.ts')).importCommand(format, path, options, signal)),
    );

  command('export', "store a run's frames as recorded cases, which run with no environment")
    .argument('<run>', "the run's folder")
    .requiredOption('--out <folder>', 'where the cases go')
    .action(async (run, options) =>
      finish(await (await import('./commands/export.ts')).exportCommand(run, options, signal)),
    );
}
