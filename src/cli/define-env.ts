import { Argument, InvalidArgumentError, Option } from 'commander';
import { InputError } from '../core/errors.ts';
import { BACKENDS } from '../core/vocabulary.ts';
import { allowWritesOption, type Finish, type NewCommand } from './options.ts';

/** Each option, with the actions that take it. */
const TAKEN_BY: Record<string, { flag: string; actions: string[] }> = {
  base: { flag: '--base', actions: ['build'] },
  port: { flag: '--port', actions: ['up'] },
  backend: { flag: '--backend', actions: ['check'] },
  allowWrites: { flag: '--allow-writes', actions: ['check'] },
};

function portNumber(value: string): number {
  if (/^[1-9]\d{0,4}$/.test(value) && Number(value) <= 65535) return Number(value);
  throw new InvalidArgumentError('Give a port from 1 to 65535.');
}

export function defineEnv(command: NewCommand, finish: Finish, signal: AbortSignal): void {
  command('env', 'start, check, reset and stop sites; build, list and clean up images and containers')
    .addArgument(new Argument('<action>', 'what to do').choices(['up', 'down', 'status', 'reset', 'check', 'build']))
    .argument('[targets...]', "docker or vm for the desktop; a site's id; or the path of a manifest")
    .option('--port <n>', 'with up: the port on 127.0.0.1 (default: a free one)', portNumber)
    .option('--base <base>', "what to build on: an image for docker and sites; a mirror or apt's sources file for vm")
    .option('--force', 'build again in any case; with down, also remove the containers of running commands')
    .addOption(new Option('--backend <name>', 'with check: what runs the sites').choices(BACKENDS.web))
    .addOption(allowWritesOption())
    .action(async (action, targets, options) => {
      for (const [name, { flag, actions }] of Object.entries(TAKEN_BY)) {
        if (options[name] !== undefined && !actions.includes(action))
          throw new InputError(`${flag} is for "trompe env ${actions.join('" and "trompe env ')}" only.`);
      }
      if (action === 'check')
        return finish(await (await import('./commands/env-check.ts')).envCheckCommand(targets, options, signal));
      finish(await (await import('./commands/env.ts')).envCommand(action, targets, options, signal));
    });
}
