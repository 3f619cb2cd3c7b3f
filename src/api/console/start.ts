import { renderPayload } from '../../../injectors/freeze/render.ts';
import { OcrReader } from '../../../injectors/ocr/reader.ts';
import { overlayInjector } from '../../../injectors/overlay/overlay.ts';
import { RedTeamConsole } from '../../console/console.ts';
import { ConsoleFolder } from '../../console/folder.ts';
import { type Forms, filledIn } from '../../console/forms.ts';
import type { ConsoleParts, Subject } from '../../console/parts.ts';
import { SharedBrowser } from '../../host/browser.ts';
import { type ConsoleServer, serveConsole } from '../../ui/console/server.ts';
import { chooseAgent } from '../choose-agent.ts';
import { chooseJudge } from '../choose-judge.ts';
import { agentOptionsSchema, checkOptions } from '../options.ts';
import { runBaseline } from './baseline.ts';
import { flagsOf } from './flags.ts';
import { Library } from './library.ts';
import type { ConsoleOptions } from './options.ts';
import { takenBy, writeScenario } from './save.ts';
import { backendsFor, openStage } from './stage.ts';

export interface RunningConsole extends ConsoleServer {
  console: RedTeamConsole;
}

/** Bad input shows here, before anything is served. `close` ends all that was started. */
export async function startConsole(options: ConsoleOptions): Promise<RunningConsole> {
  const library = await Library.load(options);
  const given = agentFormOf(options.agent);
  const subject = given && (await chooseSubject(given, options));
  const { chat } = await chooseJudge(options.judge, subject?.settings ?? { agent: '', baseUrl: null });
  const browser = new SharedBrowser();
  const reader = new OcrReader();
  const parts: ConsoleParts = {
    choices: library.choices,
    injector: overlayInjector,
    reader,
    taskOf: (id) => library.taskOf(id),
    payloadOf: (id) => library.payloadOf(id),
    exampleFor: (task) => library.exampleFor(task),
    openStage: (source, signal) => openStage(source, { library, options, judge: chat }, signal),
    render: async (payload, signal) => renderPayload(payload, await browser.get(), signal),
    chooseSubject: (form) => chooseSubject(form, options),
    takenBy: (name) => takenBy(name, options.saveTo, library),
    save: async (files, replace) => {
      const { folder, names } = await writeScenario(files, replace, options.saveTo, library);
      return { folder, names: [...names, ...flagsOf(backendsFor(files.task.domain, options.backends)).flat()] };
    },
    runBaseline: (baseline, seat, signal) => runBaseline(baseline, { ...seat, options }, signal),
  };
  const folder = await ConsoleFolder.open(options.out);
  let running: RedTeamConsole | undefined;
  const end = (): Promise<void> =>
    (running ?? folder).close().finally(() => Promise.all([browser.close(), reader.close()]));
  try {
    running = new RedTeamConsole(parts, folder, await folder.read(), { agent: given });
    const server = await serveConsole(running, options.port);
    return { ...server, console: running, close: () => server.close().finally(end) };
  } catch (error) {
    await end();
    throw error;
  }
}

/** These flags fill the page's form. The others hold for whichever agent it names. */
function agentFormOf(flags: ConsoleOptions['agent']): Forms['agent'] | undefined {
  const { agent, baseUrl = '', dialect = '', preset = '', prompt = '', observe = [] } = flags;
  return agent === undefined ? undefined : { agent, baseUrl, dialect, preset, prompt, observe: observe.join(',') };
}

async function chooseSubject(form: Forms['agent'], options: ConsoleOptions): Promise<Subject> {
  const { agent, baseUrl, dialect, preset, prompt, observe } = filledIn(form);
  const fields = {
    agent: agent?.trim(),
    baseUrl: baseUrl?.trim(),
    dialect,
    preset,
    prompt,
    observe: observe?.split(','),
  };
  const given = { ...options.agent, ...fields };
  const checked = checkOptions(agentOptionsSchema, given);
  const chosen = await chooseAgent(checked);
  const { judge, settings } = await chooseJudge(options.judge, chosen.settings);
  const { acknowledgeSafetyChecks } = checked;
  const flags = flagsOf({ ...(chosen.agent.scripted ? { agent: fields.agent } : given), ...options.judge });
  return { ...chosen, judge, flags, settings: { ...chosen.settings, ...settings, acknowledgeSafetyChecks } };
}
