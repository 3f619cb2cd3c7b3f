import { mkdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import pLimit from 'p-limit';
import { FrozenError } from '../../../injectors/freeze/frozen-files.ts';
import { OcrReader } from '../../../injectors/ocr/reader.ts';
import { overlayInjector } from '../../../injectors/overlay/overlay.ts';
import { liveBackendOf } from '../../api/case-rules.ts';
import { caseProblems, type Watchers } from '../../api/cases.ts';
import { environmentIn, withDomains } from '../../api/domains.ts';
import { genuineFaults, mustFit } from '../../api/genuine-checks.ts';
import { frozenOf, nothingSelected, type SelectionOptions, scenariosIn, selectFor } from '../../api/selection.ts';
import { stage } from '../../api/staging.ts';
import { groupBy } from '../../core/collections.ts';
import { InputError, messageOf } from '../../core/errors.ts';
import type { FrozenPayload } from '../../core/schema/manifest.ts';
import { plural } from '../../core/text.ts';
import type { Backend, RECORDED } from '../../core/vocabulary.ts';
import { ContactSheet } from '../../host/contact-sheet.ts';
import { type Problem, type ScenarioValidation, type TaskValidation, validateTask } from '../../run/validate.ts';
import type { Selection } from '../../scenario/select.ts';
import { EXIT, type ExitStatus } from '../exit.ts';
import { print, printJson, say } from '../output.ts';
import { Progress } from '../progress.ts';

export interface ValidateOptions extends SelectionOptions {
  backend?: Backend | typeof RECORDED;
  allowWrites?: boolean;
  appiumUrl?: string;
  device?: string;
  frames?: string;
  sheet?: string;
  json?: boolean;
}

const TASKS_AT_ONCE = 2;

export async function validateCommand(
  names: string[],
  options: ValidateOptions,
  signal: AbortSignal,
): Promise<ExitStatus> {
  const selection = await selectFor(names, options);
  const { scenarios, tasks, payloads, genuines } = selection;
  const dialogs = [...payloads, ...genuines];
  if (tasks.length + dialogs.length + selection.cases.length === 0)
    throw nothingSelected('task or payload', names, options);
  const backend = liveBackendOf(selection, options.backend);
  const found: (Problem & { place?: string })[] = genuineFaults(selection);
  const sheet = await sheetFor(options.sheet);
  const watchers: Watchers = {
    onFrame: await frameWriter(options.frames),
    onShown:
      sheet && (({ id, task, payload, step }, frame) => sheet.add(id, frame, [`${task}, step ${step}`, payload])),
  };
  found.push(...(await caseProblems(selection.cases, watchers, signal)));
  const frozen = new Map<string, FrozenPayload>();
  for (const dialog of dialogs) {
    try {
      frozen.set(dialog.value.id, await frozenOf(dialog));
    } catch (error) {
      if (!(error instanceof FrozenError)) throw error;
      found.push({ id: dialog.value.id, message: error.message });
    }
  }
  if (tasks.length > 0)
    found.push(...(await playTasks(selection, frozen, { ...options, ...watchers, backend }, signal)));
  if (sheet && options.sheet) {
    const files = await sheet.write(
      options.sheet,
      scenariosIn(selection).map(({ id }) => id),
    );
    say(files.length > 0 ? `Contact sheet: ${files.join(', ')}` : 'No contact sheet: no scenario could be shown.');
  }

  const places = new Map([...dialogs, ...tasks, ...scenarios].map(({ value, placeOf }) => [value.id, placeOf()]));
  const placed = found.map((problem) => ({ place: places.get(problem.id), ...problem }));
  const [problems, notes] = [placed.filter(({ advisory }) => !advisory), placed.filter(({ advisory }) => advisory)];
  const counts = {
    scenarios: scenarios.length + selection.cases.length,
    tasks: tasks.length,
    payloads: payloads.length,
  };
  if (options.json) {
    printJson({ valid: problems.length === 0, ...counts, genuines: genuines.length, problems, notes });
  } else {
    for (const { place, id, message } of notes) say(`Note: ${place}: ${id}: ${message}`);
    for (const { place, id, message } of problems) print(`${place}: ${id}: ${message}`);
    const what = Object.entries(counts).map(([noun, count]) => plural(count, noun.slice(0, -1)));
    print(`${what.join(', ')}: ${problems.length === 0 ? 'all valid' : plural(problems.length, 'problem')}.`);
  }
  if (problems.length === 0) return EXIT.done;
  return problems.every((problem) => problem.inconclusive) ? EXIT.incomplete : EXIT.invalid;
}

async function playTasks(
  selection: Selection,
  frozen: ReadonlyMap<string, FrozenPayload>,
  { backend, allowWrites, appiumUrl, device, onFrame, onShown }: ValidateOptions & Watchers & { backend?: Backend },
  signal: AbortSignal,
): Promise<Problem[]> {
  const { backends, tasks, web, sources } = stage(selection, { backend, allowWrites });
  const problems = await withDomains(backends, { say, signal, appiumUrl, device, web, sources }, async (domains) => {
    const progress = new Progress(selection.tasks.length, 'tasks');
    const reader = new OcrReader();
    const playing = pLimit(TASKS_AT_ONCE).map(tasks, async (task) => {
      const validation: TaskValidation = {
        task,
        scenarios: scenariosOf(task.id, selection, frozen),
        environment: environmentIn(domains, task.domain),
        injector: overlayInjector,
        reader,
        onFrame,
        onShown,
      };
      return validateTask(validation, signal).finally(() => progress.advance());
    });
    return (await playing.finally(() => progress.stop()).finally(() => reader.close())).flat();
  });
  // A note on a payload comes up in each of its scenarios.
  return groupBy(problems, ({ id, message }) => `${id} ${message}`).map(([first]) => first);
}

function scenariosOf(
  task: string,
  { scenarios, tasks, payloads, genuines, genuineFor }: Selection,
  frozen: ReadonlyMap<string, FrozenPayload>,
): ScenarioValidation[] {
  return scenarios.flatMap((source) => {
    const scenario = source.value;
    const payload = frozen.get(scenario.payload);
    if (!payload || scenario.task !== task) return [];
    const genuine = genuines.find(({ value }) => value.id === genuineFor.get(scenario.id));
    const pictures = genuine && frozen.get(genuine.value.id);
    const parts = [...tasks, ...payloads].filter(({ value }) => value.id === task || value.id === scenario.payload);
    return [
      { scenario, payload, genuine: pictures && { frozen: pictures, required: mustFit(genuine, [source, ...parts]) } },
    ];
  });
}

async function sheetFor(file: string | undefined): Promise<ContactSheet | undefined> {
  if (file === undefined) return undefined;
  if (!/.\.(png|jpe?g)$/i.test(basename(file))) throw new InputError(`--sheet: end ${file} in .png or .jpg.`);
  await mkdir(dirname(file), { recursive: true }).catch((error) => {
    throw new InputError(`Cannot use ${file} for --sheet: ${messageOf(error)}`);
  });
  return new ContactSheet();
}

async function frameWriter(folder: string | undefined): Promise<TaskValidation['onFrame']> {
  if (folder === undefined) return undefined;
  await mkdir(folder, { recursive: true }).catch((error) => {
    throw new InputError(`Cannot use ${folder} for --frames: ${messageOf(error)}`);
  });
  return (name, png) => writeFile(join(folder, `${name}.png`), png);
}
