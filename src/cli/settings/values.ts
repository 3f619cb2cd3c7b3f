import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { InvalidArgumentError, type Option } from 'commander';
import { InputError } from '../../core/errors.ts';
import type { Setting } from './read.ts';

const SWITCHES: Record<string, boolean> = { true: true, yes: true, on: true, false: false, no: false, off: false };
const SECRET_PARAMETER = /key|token|secret|password|^sig$|^code$/i;

/** What a flag's help calls its value, such as `url`. That is how a new flag says what it takes. */
export function placeholderOf({ flags }: Option): string | undefined {
  return /[<[]([^>\].]+)/.exec(flags)?.[1];
}

export function takesPath(option: Option): boolean {
  return ['file', 'folder', 'run'].includes(placeholderOf(option) ?? '');
}

/** Beside their other forms, these flags take the path of a module. */
export function isModule(option: Option, text: string, folder: string): boolean {
  if (!['agent', 'defense', 'allow'].includes(option.name())) return false;
  if (/\.[cm]?[jt]s$/.test(text) && !/^[\w-]{2,}:/.test(text)) return true;
  try {
    return statSync(pathFrom(folder, text)).isFile();
  } catch {
    return false;
  }
}

/** The value that the flag would have, were it typed. Paths start from `folder`. Undefined leaves it unset. */
export function flagValue(setting: Setting, folder: string): unknown {
  const { option, name, value, place } = setting;
  const fault = (fix: string): InputError => new InputError(`${place}: the value of "${name}" is not valid. ${fix}`);
  if (!option.required) {
    const word = typeof value === 'object' ? '' : String(value).toLowerCase();
    const on = Object.hasOwn(SWITCHES, word) ? SWITCHES[word] !== name.startsWith('no-') : undefined;
    if (on !== undefined) return option.optional ? (on ? (option.presetArg ?? true) : undefined) : on;
    if (!option.optional) throw fault('Write true or false.');
  }
  const texts = textsOf(setting, fault).map((text) => {
    if (holdsSecret(text))
      throw fault('A settings file holds no key or password. Take it out of the address, and set its variable.');
    if (/^\$|\$\{/.test(text) && !/^(cmd:|\{)/.test(text))
      throw fault('Variables are not expanded here. Write it out.');
    return takesPath(option) || isModule(option, text, folder) ? pathFrom(folder, text) : text;
  });
  if (option.variadic) return texts;
  const isList = placeholderOf(option) === 'list';
  try {
    const parsed = (isList ? [texts.join()] : texts).reduce<unknown>(
      (earlier, text) => (option.parseArg ? option.parseArg(text, earlier) : text),
      undefined,
    );
    // Only a flag that may be repeated gathers its values.
    if (isList || texts.length === 1 || (Array.isArray(parsed) && parsed.length >= texts.length)) return parsed;
  } catch (error) {
    throw error instanceof InvalidArgumentError ? fault(error.message) : error;
  }
  throw fault('Give one value, not a list.');
}

function textsOf({ option, value, source }: Setting, fault: (fix: string) => InputError): string[] {
  const placeholder = placeholderOf(option);
  if (placeholder === 'json' && typeof value === 'object') return [JSON.stringify(value)];
  // A folder named 2027.10 is no number.
  const items = Array.isArray(value)
    ? value
    : [typeof value === 'number' && !option.parseArg ? (source ?? value) : value];
  if (items.some((item) => typeof item === 'object'))
    throw fault('Give text or a number, and put quotes round text that holds ": ".');
  const texts = items.flatMap((item) => (placeholder === 'list' ? String(item).split(',') : String(item)));
  if (texts.length === 0 || texts.some((text) => text.trim() === ''))
    throw fault('Fill in what is empty, or remove it.');
  return texts.map((text) => text.trim());
}

function holdsSecret(text: string): boolean {
  const url = addressIn(text);
  return (
    url !== null && (url.password !== '' || [...url.searchParams.keys()].some((key) => SECRET_PARAMETER.test(key)))
  );
}

export function addressIn(text: string): URL | null {
  const url = URL.parse(text);
  return url?.host ? url : null;
}

function pathFrom(folder: string, path: string): string {
  if (/^~([/\\]|$)/.test(path)) return join(homedir(), path.slice(1));
  return isAbsolute(path) ? path : join(folder, path);
}
