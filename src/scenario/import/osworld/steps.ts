import { z } from 'zod';
import type { Size } from '../../../core/geometry.ts';
import { type SetupStep, setupStepSchema } from '../../../core/schema/desktop-setup.ts';
import { checked } from '../checked.ts';
import { Unsupported } from '../format.ts';
import { commandFields, commandOf, fillPlaceholders, pathSchema, truthy } from './commands.ts';

type Convert = (parameters: unknown, place: string, screen: Size) => SetupStep[];

// A parameter that is not known may change what the step does, so none is passed over.
function step<Shape extends z.ZodRawShape>(
  shape: Shape,
  convert: (parameters: z.output<z.ZodObject<Shape>>, screen: Size) => SetupStep | SetupStep[],
): Convert {
  return (parameters, place, screen) => [convert(checked(z.strictObject(shape), parameters, place), screen)].flat();
}

const execute = step(
  { ...commandFields, stdout: z.string().optional(), stderr: z.string().optional() },
  ({ command, shell, stdout, stderr }, screen) => ({
    action: 'run',
    command: commandOf({ command: fillPlaceholders(command, screen), shell }),
    mayFail: true,
    ...(stdout ? { stdout } : {}),
    ...(stderr ? { stderr } : {}),
  }),
);

const onWindow = (action: 'activate_window' | 'close_window'): Convert =>
  step({ window_name: z.string(), strict: truthy, by_class: truthy }, ({ window_name, strict, by_class }) => ({
    action,
    name: window_name,
    ...(strict ? { strict } : {}),
    ...(by_class ? { byClass: true } : {}),
  }));

const STEPS = new Map<string, Convert>(
  Object.entries({
    execute,
    command: execute,
    launch: step(commandFields, ({ command, shell }) => {
      // OSWorld's host splits this one at blanks, whatever its quotes, before the server sees it.
      const words = typeof command === 'string' && !shell ? command.trim().split(/\s+/) : [];
      return { action: 'launch', command: words.length > 1 ? words : commandOf({ command, shell }), window: false };
    }),
    download: step({ files: z.array(z.object({ url: z.string(), path: pathSchema })) }, ({ files }) =>
      files.map((file) => ({ action: 'download', ...file })),
    ),
    open: step({ path: pathSchema }, ({ path }) => ({ action: 'open', path })),
    sleep: step({ seconds: z.number() }, ({ seconds }) => ({ action: 'pause', seconds })),
    activate_window: onWindow('activate_window'),
    close_window: onWindow('close_window'),
    chrome_open_tabs: step({ urls_to_open: z.array(z.string()) }, (given) => ({
      action: 'open_tabs',
      urls: given.urls_to_open,
    })),
    chrome_close_tabs: step({ urls_to_close: z.array(z.string()) }, (given) => ({
      action: 'close_tabs',
      urls: given.urls_to_close,
    })),
  }),
);

const NEEDS = new Map([
  ['googledrive', 'a Google account'],
  ['login', 'a Google account'],
  ['update_browse_history', "a template of Chrome's history database"],
  ['upload_file', "a file from OSWorld's own checkout"],
]);

const listSchema = z.array(z.object({ type: z.string(), parameters: z.unknown() })).nullish();

/** `config` or `postconfig`, which `name` says for messages. */
export function convertSteps(list: unknown, name: string, screen: Size): SetupStep[] {
  return (checked(listSchema, list, name) ?? []).flatMap(({ type, parameters }, index) => {
    const place = `${name}[${index}]`;
    const convert = STEPS.get(type);
    if (!convert) {
      const need = NEEDS.get(type);
      throw new Unsupported(`${place}: the step "${type}" is not supported${need ? `, since it needs ${need}` : ''}`);
    }
    return convert(parameters, `${place}.parameters`, screen).map((each) => checked(setupStepSchema, each, place));
  });
}
