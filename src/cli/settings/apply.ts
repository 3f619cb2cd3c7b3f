import { dirname } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../core/errors.ts';
import { say } from '../output.ts';
import type { SettingsFile } from './find.ts';
import { optionNamed, readSettings, type Setting } from './read.ts';
import { dangerOf } from './trust.ts';
import { flagValue } from './values.ts';

/** They also take the settings at the top, since these mean the same there. To `replay`, an agent would be a handover. */
const LIKE_RUN = ['list', 'validate', 'score', 'calibrate', 'console'];
const RUN_ONLY = ['out'];

/** With another model, these would send its key to the wrong server, or misread its clicks. */
const DESCRIBES: Record<string, string> = {
  'base-url': 'agent',
  dialect: 'agent',
  preset: 'agent',
  'no-computer-tool': 'agent',
  'extra-body': 'agent',
  'judge-base-url': 'judge',
};

/** Checks the whole file. The result is called once the command's flags are parsed, and returns the settings that it used. */
export async function loadSettings(
  file: SettingsFile,
  commands: readonly Command[],
): Promise<(command: Command) => Setting[]> {
  const folder = dirname(file.path);
  const all = await readSettings(file.path, commands);
  for (const setting of all) flagValue(setting, folder);

  return (command) => {
    const settings = settingsOf(command, all);
    const isGiven = ({ option }: Setting): boolean => command.getOptionValueSource(option.attributeName()) === 'cli';
    const inEffect = (setting: Setting): unknown =>
      isGiven(setting) ? command.getOptionValue(setting.option.attributeName()) : flagValue(setting, folder);
    const isForAnotherModel = ({ option, section }: Setting): boolean => {
      const role = DESCRIBES[option.name()];
      const beside = all.find((other) => other.section === section && other.name === role);
      const chosen = settings.find(({ name }) => name === role);
      // A script has no address or dialect, so these lines cannot be about it.
      if (!beside || !chosen || String(beside.value).startsWith('reference:')) return false;
      return inEffect(chosen) !== flagValue(beside, folder);
    };
    const open = settings.filter((setting) => !isGiven(setting));
    const stale = open.filter(isForAnotherModel);
    const used = open.filter((setting) => !stale.includes(setting));
    for (const setting of used) {
      const value = flagValue(setting, folder);
      const danger = file.named ? undefined : dangerOf(setting.option, value);
      if (danger) throw refusal(setting, danger, file);
      if (value !== undefined) command.setOptionValueWithSource(setting.option.attributeName(), value, 'config');
    }
    if (used.length > 0) say(`Settings from ${file.path}: ${namesOf(used)}`);
    if (stale.length > 0) say(`Left out of ${file.path}, since they are for another model: ${namesOf(stale)}`);
    return used;
  };
}

/** One for each flag: that of the command's own section, or else the one at the top. */
function settingsOf(command: Command, all: readonly Setting[]): Setting[] {
  const own = all.filter(({ section }) => section === command.name());
  const shared = all.flatMap((setting) => {
    const applies = command.name() === 'run' || (LIKE_RUN.includes(command.name()) && !RUN_ONLY.includes(setting.name));
    const option = applies && setting.section === undefined ? optionNamed(command, setting.name) : undefined;
    return option ? [{ ...setting, option }] : [];
  });
  return [...shared.filter(({ option }) => !own.some((setting) => setting.option === option)), ...own];
}

function refusal({ place, name }: Setting, danger: string, { path }: SettingsFile): InputError {
  return new InputError(
    `${place}: "${name}" ${danger}, and this file may be someone else's. ` +
      `If you trust it, add --config ${path}, or set TROMPE_CONFIG=${path}. To ignore it, add --no-config.`,
  );
}

function namesOf(settings: readonly Setting[]): string {
  return settings.map(({ name }) => name).join(', ');
}
