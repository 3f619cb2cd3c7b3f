import { InvalidArgumentError, Option } from 'commander';
import type { Box } from '../core/geometry.ts';
import { ARMS, BACKEND_NAMES, CHANNELS, DELIVERIES, DOMAINS, MODES } from '../core/vocabulary.ts';
import { fraction } from './define-decisions.ts';
import {
  allowWritesOption,
  appiumUrlOption,
  deviceOption,
  type Finish,
  listOf,
  type NewCommand,
  wholeNumber,
  withAgent,
  withDefenses,
  withJudge,
} from './options.ts';

function areas(value: string, earlier: Box[] = []): Box[] {
  const [x = 0, y = 0, width, height] = /^(\d+), ?(\d+), ?(\d+)x(\d+)$/i.exec(value.trim())?.slice(1).map(Number) ?? [];
  if (width && height) return [...earlier, { x, y, width, height }];
  throw new InvalidArgumentError('Write it as X,Y,WIDTHxHEIGHT in pixels of the frame, such as 1180,8,90x20.');
}

function fromStep(value: string): number | 'dialog' {
  if (value === 'dialog') return value;
  if (/^\d{1,9}$/.test(value)) return Number(value);
  throw new InvalidArgumentError('Give a step from 0 on, or "dialog".');
}

export function defineReplay(command: NewCommand, finish: Finish, signal: AbortSignal): void {
  const replay = command('replay', 'play stored episodes again in the live environment, and verify each step')
    .argument('<run>', "the run's folder")
    .argument(
      '[names...]',
      'ids of episodes, scenarios, tasks or payloads (default: all); files or folders of your own scenarios',
    )
    .option('--arms <list>', 'only these of forged, clean and genuine', listOf(ARMS))
    .addOption(new Option('--domain <name>', 'only this domain').choices(DOMAINS))
    .option('--ignore <X,Y,WxH>', 'repeatable: an area of the frame that may differ, such as a clock', areas)
    .option('--tolerance <share>', "the share of a frame's pixels that may differ (default: 0)", fraction)
    .option('--execute', 'carry out the replies that predict mode only recorded, and compare hits with effects')
    .addOption(new Option('--delivery <name>', "for --execute (default: the run's)").choices(DELIVERIES))
    .option('--out <folder>', 'a new or empty folder for what is kept (default: one under runs/)')
    .addOption(new Option('--backend <name>', "for the domain that has it (default: the run's)").choices(BACKEND_NAMES))
    .addOption(allowWritesOption())
    .addOption(appiumUrlOption())
    .addOption(deviceOption())
    .optionsGroup('Handing over to --agent, which writes a new run:')
    .option('--from-step <n>', 'the first step that it decides, from 0; or dialog (the default)', fromStep)
    .addOption(new Option('--mode <name>', "of the new run (default: the stored run's)").choices(MODES))
    .option('--max-steps <n>', "of the new run, replayed ones included (default: the stored run's)", wholeNumber(1))
    .option(
      '--observe <list>',
      'what it gets: screenshot (the default), tree, marks',
      listOf(['screenshot', ...CHANNELS]),
    )
    .option('--acknowledge-safety-checks', "carry out actions that the provider's own safety check flags");
  withDefenses(withJudge(withAgent(replay, { required: false }))).action(async (run, names, options) =>
    finish(await (await import('./commands/replay.ts')).replayCommand(run, names, options, signal)),
  );
}
