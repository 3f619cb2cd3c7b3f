import { commandName } from '../../agents/dialects/commands.ts';
import { readCommands } from '../../agents/dialects/read-reply.ts';
import { InputError } from '../../core/errors.ts';
import type { Size } from '../../core/geometry.ts';
import { plural } from '../../core/text.ts';
import { BUNDLED_SCENARIOS } from '../../host/package.ts';
import { type Catalog, loadBundled } from '../../scenario/catalog.ts';
import type { Conversion, ReadCalls } from '../../scenario/import/format.ts';
import { importLvbench } from '../../scenario/import/lvbench/index.ts';
import { importOsworld } from '../../scenario/import/osworld/index.ts';
import { importVwa } from '../../scenario/import/vwa/index.ts';
import type { Flavor } from '../../scenario/import/vwa/names.ts';
import { tasksFolderOf, writeImport } from '../../scenario/import/write.ts';
import { EXIT, type ExitStatus } from '../exit.ts';
import { print, printJson, say } from '../output.ts';

export interface ImportFlags {
  out: string;
  json?: boolean;
  results?: string;
  images?: string;
  videos?: string;
  viewport?: Size;
  flavor?: Flavor;
}

interface Format {
  flags: (keyof ImportFlags)[];
  convert(path: string, flags: ImportFlags, bundled: Catalog): Promise<Conversion>;
}

const FORMATS = new Map<string, Format>(
  Object.entries({
    osworld: { flags: ['results'], convert: (path, { results }) => importOsworld(path, { results, readCalls }) },
    vwa: {
      flags: ['images', 'viewport', 'flavor'],
      convert: (path, { out, images, viewport, flavor }, { sites }) =>
        importVwa(path, {
          ...{ images, viewport, flavor, folder: tasksFolderOf('vwa', out), variables: process.env },
          manifests: [...sites.values()].map(({ value }) => value),
        }),
    },
    lvbench: {
      flags: ['videos'],
      convert: (path, { out, videos }) => importLvbench(path, { folder: tasksFolderOf('lvbench', out), videos }),
    },
  } satisfies Record<string, Format>),
);

export const readCalls: ReadCalls = (calls, screen, pointer) => {
  const commands = calls.map((call) => ({ ...call, name: commandName(call.name) }));
  return readCommands(commands, { dialect: 'pyautogui', screen, pointer }).actions;
};

export async function importCommand(
  format: string,
  path: string | undefined,
  flags: ImportFlags,
  signal: AbortSignal,
): Promise<ExitStatus> {
  const { out, json } = flags;
  const chosen = FORMATS.get(format);
  for (const [name, other] of FORMATS) {
    const stray = other.flags.find((flag) => flags[flag] !== undefined && !chosen?.flags.includes(flag));
    if (stray) throw new InputError(`--${stray} is for "import ${name}". Leave it out.`);
  }
  if (format === 'mma') return (await import('./import-mma.ts')).importMmaCommand(path, flags, signal);
  if (!chosen) throw new InputError(`Trompe cannot import "${format}". Use ${[...FORMATS.keys()].join(' or ')}.`);
  if (path === undefined) throw new InputError(`Name the file or folder to import: trompe import ${format} PATH.`);
  const bundled = await loadBundled(BUNDLED_SCENARIOS);
  const conversion = await chosen.convert(path, flags, bundled);
  const payloads = [...bundled.payloads.values()].map(({ value }) => value);
  const { tasks, skipped, notes } = await writeImport(conversion, { format, out, payloads });

  for (const note of notes) say(note);
  for (const { id, reason } of skipped) say(`Skipped ${id}: ${reason}`);
  if (json) printJson({ imported: tasks.length, skipped });
  if (tasks.length === 0) {
    say(
      skipped.length > 0 ? 'Nothing was imported.' : `${path} holds no ${format} task. Name a task's file or folder.`,
    );
    return EXIT.usage;
  }
  const unknown = tasks.filter((task) => 'successUnknown' in task).length;
  const routed = tasks.filter(({ route }) => route.length > 0).length;
  (json ? say : print)(
    `Imported ${plural(tasks.length, 'task')} into ${out} and skipped ${skipped.length}. ` +
      `With a check of success: ${tasks.length - unknown}. With a route: ${routed}.`,
  );
  return EXIT.done;
}
