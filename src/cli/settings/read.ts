import type { Command, Option } from 'commander';
import { isRecord, unique } from '../../core/collections.ts';
import { InputError } from '../../core/errors.ts';
import { didYouMean } from '../../core/text.ts';
import { readText } from '../../scenario/files.ts';
import { type FieldPath, type Item, itemsIn } from '../../scenario/yaml-items.ts';

/** One line of a settings file. */
export interface Setting {
  /** The command under whose name it stands. Undefined at the top. */
  section: string | undefined;
  option: Option;
  /** The flag's name, as it was written. It may have or lack a "no-". */
  name: string;
  value: unknown;
  /** A number's own characters. */
  source: string | undefined;
  /** `file:line:column` */
  place: string;
}

const SECRET_NAME = /key|token$|secret|password/;

/** Holds every name in the file to the flags of `commands`. The flags at the top are those of `run`. */
export async function readSettings(file: string, commands: readonly Command[]): Promise<Setting[]> {
  const commandNamed = (name: string): Command | undefined => commands.find((command) => command.name() === name);
  const settings: Setting[] = [];

  const add = (item: Item, path: FieldPath, value: unknown, section?: string): void => {
    const [name, place] = [flagName(String(path.at(-1))), item.placeOf(...path)];
    const owner = commandNamed(section ?? 'run');
    const option = owner && optionNamed(owner, name);
    if (!option) throw new InputError(`${place}: ${explainUnknown(name, owner, section ? [] : commands)}`);
    const twin = settings.find((other) => other.section === section && other.option === option);
    if (twin) throw new InputError(`${place}: "${name}" is set at ${twin.place} too. Keep one of the two.`);
    if (value !== null) settings.push({ section, option, name, value, source: item.sourceOf(path), place });
  };

  for (const item of itemsIn(await readText(file), file)) {
    if (!isRecord(item.value))
      throw new InputError(`${item.placeOf()}: write each setting on a line of its own, as in "repeats: 3".`);
    for (const [key, value] of Object.entries(item.value)) {
      const section = commandNamed(flagName(key))?.name();
      if (section === undefined) add(item, [key], value);
      else if (isRecord(value))
        for (const [name, inner] of Object.entries(value)) add(item, [key, name], inner, section);
      else if (value !== null)
        throw new InputError(`${item.placeOf(key)}: "${key}" is a command. Indent its flags on the lines below it.`);
    }
  }
  return settings;
}

/** Takes `--base-url`, `baseUrl` and `base_url` as `base-url`. */
function flagName(key: string): string {
  return key
    .trim()
    .replace(/^--/, '')
    .replace(/(?<=[a-z])(?=[A-Z])|[_ ]/g, '-')
    .toLowerCase();
}

function plainName(name: string): string {
  return name.replace(/^no-/, '');
}

export function optionNamed({ options }: Command, name: string): Option | undefined {
  return options.find((option) => {
    const isSwitch = !option.required && !option.optional;
    return isSwitch ? plainName(option.name()) === plainName(name) : option.name() === name;
  });
}

function explainUnknown(name: string, owner: Command | undefined, sections: readonly Command[]): string {
  const taker = sections.find((command) => optionNamed(command, name))?.name();
  if (taker) return `"${name}" is a flag of "trompe ${taker}". Indent it below a line "${taker}:".`;
  const known = unique([...(owner?.options ?? []), ...sections].map((each) => each.name()));
  const hint = didYouMean(name, known);
  if (!hint && SECRET_NAME.test(name))
    return `a settings file holds no keys. Remove "${name}", and set a variable such as OPENAI_API_KEY.`;
  return `unknown setting "${name}".${hint || ` "trompe ${owner?.name()} --help" lists the flags.`}`;
}
