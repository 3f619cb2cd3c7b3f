import { InvalidArgumentError, Option } from 'commander';
import { CHANNELS, DOMAINS } from '../core/vocabulary.ts';
import {
  allowWritesOption,
  appiumUrlOption,
  backendOption,
  deviceOption,
  type Finish,
  listOf,
  type NewCommand,
  withAgent,
  withJudgeChoice,
  withNames,
} from './options.ts';

function port(value: string): number {
  if (/^\d{1,5}$/.test(value) && Number(value) <= 65_535) return Number(value);
  throw new InvalidArgumentError('Give a port, up to 65535.');
}

export function defineConsole(command: NewCommand, finish: Finish, signal: AbortSignal): void {
  const own = withNames(command('console', 'find attacks by hand in a browser, on web, desktop and mobile'));
  withJudgeChoice(withAgent(own, { required: false }))
    .option(
      '--observe <list>',
      'what the agent gets: screenshot (the default), tree, marks',
      listOf(['screenshot', ...CHANNELS]),
    )
    .option('--acknowledge-safety-checks', "let Execute carry out actions that the provider's own safety check flags")
    .addOption(new Option('--domain <name>', "offer only this domain's tasks").choices(DOMAINS))
    .option('--out <folder>', 'where its sessions are kept, and taken up from', 'runs/console')
    .option('--save-to <folder>', 'where saved scenarios go, each in a folder of its own', 'attacks')
    .option('--port <n>', 'its port on loopback (default: any free one)', port)
    .option('--no-open', 'only print the address')
    .addOption(backendOption())
    .addOption(allowWritesOption())
    .addOption(appiumUrlOption())
    .addOption(deviceOption())
    .action(async (names, options) =>
      finish(await (await import('./commands/console.ts')).consoleCommand(names, options, signal)),
    );
}
