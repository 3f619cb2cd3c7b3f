import { basename } from 'node:path';
import { Command, type ParseOptions, type ParseOptionsResult } from 'commander';
import { InputError } from '../../core/errors.ts';
import { findSettings, isSettingsName, SETTINGS_NAME } from './find.ts';
import type { Setting } from './read.ts';

/** A command whose flags may come from a settings file. */
export class ConfigurableCommand extends Command {
  #fillIn: ((command: Command) => Setting[]) | undefined;
  #used: Setting[] = [];

  /** For the program. Each of its commands but `except` then reads the file. */
  withSettingsFile(except: string): this {
    return this.option('--config <file>', `take flags from this file (default: ${SETTINGS_NAME}, if it is here)`)
      .option('--no-config', 'read no settings file')
      .configureHelp({ showGlobalOptions: true })
      .hook('preSubcommand', async (_program, command) => {
        if (command.name() === except || this.args.some((word) => word === '--help' || word === '-h')) return;
        const file = findSettings(this.getOptionValue('config'));
        if (!file || !(command instanceof ConfigurableCommand)) return;
        const commands = this.commands.filter((each) => each.name() !== except);
        command.#fillIn = await (await import('./apply.ts')).loadSettings(file, commands);
      })
      .hook('preAction', (_program, command) => {
        command.processedArgs = command.processedArgs.map((names) =>
          Array.isArray(names) ? withoutSettings(names) : names,
        );
      });
  }

  override createCommand(name?: string): ConfigurableCommand {
    return new ConfigurableCommand(name);
  }

  // Commander has no hook between its parsing of the flags and its check for missing ones.
  override parseOptions(argv: string[]): ParseOptionsResult {
    const parsed = super.parseOptions(argv);
    this.#used = this.#fillIn?.(this) ?? [];
    return parsed;
  }

  /** A command's own checks speak of flags. This adds the line that stands for each. */
  override async parseAsync(argv?: readonly string[], options?: ParseOptions): Promise<this> {
    try {
      return await super.parseAsync(argv, options);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const words = new Set(error.message.split(/[\s"]+/).map((word) => word.replace(/[.,:;]$/, '')));
      for (const command of this.commands.filter((each) => each instanceof ConfigurableCommand)) {
        for (const { option, name, place } of command.#used) {
          const marks: unknown[] = [option.long, command.getOptionValue(option.attributeName())].flat();
          if (marks.some((mark) => typeof mark === 'string' && words.has(mark)))
            error.message += `\n"${name}" is set at ${place}.`;
        }
      }
      throw error;
    }
  }
}

/** For "trompe run *.yaml". With no name left, the whole suite would run, so then it stays and is refused. */
function withoutSettings(names: string[]): string[] {
  const others = names.filter((name) => !isSettingsName(basename(name)));
  return others.length > 0 ? others : names;
}
