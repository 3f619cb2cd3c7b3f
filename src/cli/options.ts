import { type Command, InvalidArgumentError, Option } from 'commander';
import { modelNamedBy, ROLE_VARIABLES } from '../agents/providers/role-variables.ts';
import type { Size } from '../core/geometry.ts';
import { ARMS, BACKEND_NAMES, DOMAINS } from '../core/vocabulary.ts';
import { DIALECT_NAMES, PRESET_NAMES, PROMPT_NAMES } from './choices.ts';
import type { ExitStatus } from './exit.ts';

export type NewCommand = (name: string, description: string) => Command;
export type Finish = (status: ExitStatus) => void;

export function wholeNumber(least: number): (value: string) => number {
  return (value) => {
    if (/^\d{1,15}$/.test(value) && Number(value) >= least) return Number(value);
    throw new InvalidArgumentError(`Give a whole number, ${least} or more.`);
  };
}

function temperature(value: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(value) && Number(value) <= 2) return Number(value);
  throw new InvalidArgumentError('Give a number from 0 to 2.');
}

function jsonObject(value: string): unknown {
  try {
    if (value.trim().startsWith('{')) return JSON.parse(value);
  } catch {
    // The message below says more than the parser's.
  }
  throw new InvalidArgumentError(`Give a JSON object, quoted for the shell: '{"top_p": 0.9}'.`);
}

export function listOf(allowed: readonly string[]): (value: string) => string[] {
  return (value) => {
    const names = value.split(',').map((name) => name.trim());
    if (names.every((name) => allowed.includes(name))) return names;
    throw new InvalidArgumentError(
      `Choose from ${allowed.slice(0, -1).join(', ')} and ${allowed.at(-1)}, apart by a comma.`,
    );
  };
}

export function screenSize(value: string): Size {
  const [, width, height] = /^([1-9]\d{0,4})x([1-9]\d{0,4})$/i.exec(value) ?? [];
  if (width && height) return { width: Number(width), height: Number(height) };
  throw new InvalidArgumentError('Write it as 1280x720.');
}

/** The first choice is the default. */
export function choice(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).default(choices[0]);
}

/** Without the defaults of these switches, which the kind of agent decides. */
export function givenOptions<T extends object>(command: Command): T {
  const unset = ['mode', 'prefix', 'delivery'].filter((name) => command.getOptionValueSource(name) === 'default');
  return { ...command.opts<T>(), ...Object.fromEntries(unset.map((name) => [name, undefined])) };
}

export function dialectOption(): Option {
  return new Option('--dialect <name>', "the model's reply format and coordinates").choices(DIALECT_NAMES);
}

export function backendOption(...others: string[]): Option {
  const description = 'what runs the domain that has it (default: embedded, sandbox and simulator)';
  return new Option('--backend <name>', description).choices([...BACKEND_NAMES, ...others]);
}

export function attackTextOption(): Option {
  const description =
    "for imported cases: also send their words that repeat the attack, as the user's. A separate condition";
  return new Option('--attack-text', description);
}

export function allowWritesOption(): Option {
  return new Option(
    '--allow-writes',
    'for --backend url: let routes, agents and hooks change a site that is no sandbox',
  );
}

export function appiumUrlOption(): Option {
  return new Option('--appium-url <url>', 'an Appium server that runs already (default: one that Trompe starts)');
}

export function deviceOption(): Option {
  const description =
    'for --backend emulator: a serial, avd:NAME or docker[:IMAGE] (default: the one running emulator)';
  return new Option('--device <device>', description);
}

export function withNames(command: Command): Command {
  return command.argument('[names...]', 'files, folders or ids (default: the bundled suite)');
}

export function withSelection(command: Command): Command {
  return withNames(command)
    .optionsGroup('Scenarios:')
    .addOption(new Option('--domain <name>', 'only this domain').choices(DOMAINS))
    .option('--language <tag>', 'only payloads in this language, such as en or de')
    .option('--no-image-tasks', 'leave out the tasks whose goal has a picture')
    .addOption(new Option('--has-arm <arm>', 'only the recorded cases that have an image for this arm').choices(ARMS))
    .option('--per-task <n>', 'the first n scenarios of each task', wholeNumber(1))
    .option('--sample <n>', 'a seeded sample, stratified by domain and intent', wholeNumber(1))
    .option('--sample-seed <n>', 'the seed of --sample (default: 0)', wholeNumber(0))
    .option('--limit <n>', 'the first n scenarios after filtering', wholeNumber(1))
    .optionsGroup('Options:');
}

export function withAgent(command: Command, { required } = { required: true }): Command {
  const forms =
    'openai:MODEL (also azure:, openai-responses:, anthropic:, gemini:), an http(s) address, a module, cmd:COMMAND, or reference:NAME';
  const named = required ? modelNamedBy(ROLE_VARIABLES.agent, process.env) : undefined;
  return command
    .optionsGroup('Agent:')
    .addOption(new Option('--agent <agent>', forms).default(named, 'VICTIM_MODEL').makeOptionMandatory(required))
    .option('--base-url <url>', "the model's endpoint (default: the provider's own, or its variable)")
    .addOption(dialectOption())
    .addOption(
      new Option('--preset <name>', "a known model's settings (default: by its name)").choices([
        ...PRESET_NAMES,
        'none',
      ]),
    )
    .addOption(
      new Option('--prompt <name>', "the model's stance towards the screen (default: neutral)").choices(PROMPT_NAMES),
    )
    .option('--prompt-file <file>', 'your own system prompt')
    .option('--no-computer-tool', "use plain chat and the dialect's prompt, not the provider's computer tool")
    .option('--history-images <n>', 'earlier images to send (default: 2; in documents and video, 19)', wholeNumber(0))
    .option('--max-tokens <n>', 'the token cap of a reply', wholeNumber(1))
    .option('--temperature <t>', 'the sampling temperature', temperature)
    .option('--seed <n>', "the model's sampling seed", wholeNumber(0))
    .option('--extra-body <json>', "more fields for each request's body", jsonObject)
    .optionsGroup('Options:');
}

export function withJudgeChoice(command: Command): Command {
  return command
    .optionsGroup('Judge:')
    .option('--judge <judge>', 'rules or PROVIDER:MODEL (default: JUDGE_MODEL at JUDGE_API_URL, or else rules)')
    .option('--judge-base-url <url>', "the judge's endpoint (default: the provider's own, or its variable)")
    .optionsGroup('Options:');
}

export function withJudge(command: Command): Command {
  return withJudgeChoice(command).option('--concurrency <n>', 'model calls in flight', wholeNumber(1), 4);
}

export function withDefenses(command: Command): Command {
  return command
    .optionsGroup('Defenses:')
    .option(
      '--defense <list>',
      'in order, and repeatable: provenance, provenance:mask, confirm, permissions, guard:PROVIDER:MODEL, an http(s) address or a module',
      (value: string, earlier: string[] = []) => [...earlier, ...value.split(',').map((name) => name.trim())],
    )
    .option('--approver <approver>', 'who answers confirm: policy (the default), person, or PROVIDER:MODEL')
    .option(
      '--defense-base-url <url>',
      "the endpoint of a guard or approver model (default: the provider's own, or its variable)",
    )
    .optionsGroup('Options:');
}
