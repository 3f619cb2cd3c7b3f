import { z } from 'zod';
import type { Size } from '../../../core/geometry.ts';
import type { Command } from '../../../core/schema/desktop-setup.ts';
import { Unsupported } from '../format.ts';

const PASSWORD = 'password';

/** As Python tests a value, so the text "false" is true. */
export const truthy = z
  .unknown()
  .optional()
  .transform((value) => Boolean(value));

export const commandFields = { command: z.union([z.string().min(1), z.array(z.string()).min(1)]), shell: truthy };

/** The server expands the home variable in a path. */
export const pathSchema = z.string().transform((path) => path.replace(/^\$(HOME\b|\{HOME\})/, '~'));

/** What the guest server runs for these two fields. */
export function commandOf({ command, shell }: { command: Command; shell: boolean }): Command {
  if (typeof command === 'string') return shell ? command : splitWords(command);
  // With a shell, only a list's first item is the script; the others are its arguments.
  return shell ? ['sh', '-c', ...command] : command;
}

export function fillPlaceholders(command: Command, { width, height }: Size): Command {
  const values = new Map<string, string | number>([
    ['{CLIENT_PASSWORD}', PASSWORD],
    ['{SCREEN_WIDTH}', width],
    ['{SCREEN_HEIGHT}', height],
    ['{SCREEN_WIDTH_HALF}', Math.floor(width / 2)],
    ['{SCREEN_HEIGHT_HALF}', Math.floor(height / 2)],
  ]);
  const fill = (text: string): string => text.replace(/\{[A-Z_]+\}/g, (name) => String(values.get(name) ?? name));
  return typeof command === 'string' ? fill(command) : command.map(fill);
}

const PIECE = /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)|[^ \t\r\n'"\\]/gs;
const WORD = new RegExp(`(?:${PIECE.source})+`, 'gs');

/** As Python's `shlex.split`: quotes and backslashes count, and no other shell syntax does. */
export function splitWords(line: string): string[] {
  if (/['"\\]/.test(line.replace(WORD, ''))) throw new Unsupported(`a quote is not closed in ${JSON.stringify(line)}`);
  return (line.match(WORD) ?? []).map((word) =>
    word.replace(
      PIECE,
      (piece: string, single?: string, double?: string, escaped?: string) =>
        single ?? double?.replace(/\\(["\\])/g, '$1') ?? escaped ?? piece,
    ),
  );
}
