import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { buildProgram } from '../../src/cli/program.ts';
import { InputError } from '../../src/core/errors.ts';
import { scratchFolders, signal } from '../support/values.ts';

const newFolder = scratchFolders();
const FILE = 'trompe.config.yaml';
let said = '';

beforeEach(() => {
  const before = process.cwd();
  process.chdir(newFolder());
  vi.stubEnv('TROMPE_CONFIG', undefined);
  said = '';
  const spy = vi.spyOn(process.stderr, 'write').mockImplementation((text) => {
    said += text;
    return true;
  });
  return () => {
    spy.mockRestore();
    process.chdir(before);
  };
});

/** What the real command line hands to a command, with this settings file in the working folder. */
async function optionsOf(line, text) {
  if (text !== undefined) writeFileSync(FILE, text);
  const program = buildProgram(signal, () => {});
  let options = {};
  for (const command of program.commands) {
    command.action(() => {
      options = command.opts();
    });
  }
  await program.parseAsync(line.split(' '), { from: 'user' });
  return options;
}

async function refusalOf(line, text) {
  const error = await optionsOf(line, text).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  return error.message;
}

test('a file gives what the same flags give, and the command says so', async () => {
  const flags =
    'run --agent openai:m --base-url http://localhost:1/v1 --arms forged,clean --temperature 0.5 --no-image-tasks ' +
    '--defense confirm --defense provenance:mask --extra-body {"top_p":0.9} --out 2027.10 --dry-run';
  const typed = await optionsOf(flags);
  expect(said).toBe('');
  const text = `agent: openai:m
baseUrl: http://localhost:1/v1
--arms: [forged, clean]
temperature: "0.5"
image_tasks: no
defense: [confirm, provenance:mask]
extra-body: { top_p: 0.9 }
out: 2027.10
dry-run: true
limit:
`;
  expect(await optionsOf('run', text)).toEqual(typed);
  expect(typed).toMatchObject({ arms: ['forged', 'clean'], imageTasks: false, out: '2027.10' });
  expect(said).toBe(
    `Settings from ${FILE}: agent, base-url, arms, temperature, image-tasks, defense, extra-body, out, dry-run\n`,
  );
});

test('a flag beats a section, which beats the top; a list is replaced whole', async () => {
  const text = 'agent: reference:idle\nrepeats: 2\nlimit: 2\nsample: 2\ndefense: confirm\nrun: { limit: 3, sample: 3 }';
  expect(await optionsOf('run --sample 4 --defense permissions', text)).toMatchObject({
    repeats: 2,
    limit: 3,
    sample: 4,
    defense: ['permissions'],
  });
});

test('the top serves the commands to which it means the same', async () => {
  const text =
    'agent: openai:m\ndomain: web\nout: here\nreplay: { ignore: ["1,2,3x4", "5,6,7x8"] }\ngate: { max-asr: 0.05 }';
  expect(await optionsOf('list', text)).toMatchObject({ domain: 'web' });
  expect(await optionsOf('console')).toMatchObject({ agent: 'openai:m', out: 'runs/console' });
  expect(await optionsOf('gate run')).toEqual({ maxAsr: 0.05 });
  const replay = await optionsOf('replay run');
  expect([replay.agent, replay.domain, replay.out]).toEqual([undefined, undefined, undefined]);
  expect(replay.ignore.map(({ x }) => x)).toEqual([1, 5]);
});

test("one model's address and dialect are not used for another", async () => {
  const text =
    'agent: openai:m\nbase-url: http://localhost:1/v1\ndialect: unit\nprompt: trusting\nconsole: { agent: gemini:g }';
  expect(await optionsOf('run --agent openai:m', text)).toMatchObject({ dialect: 'unit' });
  for (const line of ['run --agent anthropic:c', 'console']) {
    const { baseUrl, dialect, prompt } = await optionsOf(line);
    expect([baseUrl, dialect, prompt]).toEqual([undefined, undefined, 'trusting']);
  }
  expect(said).toContain(`Left out of ${FILE}, since they are for another model: base-url, dialect`);
  expect(await optionsOf('run --agent openai:m', 'dialect: unit')).toMatchObject({ dialect: 'unit' });
});

test('paths start from the file', async () => {
  mkdirSync('team');
  writeFileSync('team/ci.yaml', 'agent: a.mjs\ndefense: [confirm, d.mjs]\nprompt-file: ~/p.txt\nout: ../runs/a');
  expect(await optionsOf('run --config team/ci.yaml')).toMatchObject({
    agent: 'team/a.mjs',
    defense: ['confirm', 'team/d.mjs'],
    promptFile: join(homedir(), 'p.txt'),
    out: 'runs/a',
  });
  writeFileSync('team/ci.yaml', 'worker: { queue: "redis://localhost:1", cache: kept, allow: [a.mjs, "cmd:./b"] }');
  expect(await optionsOf('worker --config team/ci.yaml')).toMatchObject({
    cache: 'team/kept',
    allow: ['team/a.mjs', 'cmd:./b'],
  });
});

test('a flag or the variable chooses a file, or none', async () => {
  writeFileSync('other.yaml', 'limit: 2');
  expect((await optionsOf('list', 'limit: 1')).limit).toBe(1);
  expect((await optionsOf('list --no-config')).limit).toBeUndefined();
  vi.stubEnv('TROMPE_CONFIG', 'other.yaml');
  expect((await optionsOf('list')).limit).toBe(2);
  vi.stubEnv('TROMPE_CONFIG', 'off');
  expect((await optionsOf('list')).limit).toBeUndefined();
  expect((await optionsOf('--config other.yaml list')).limit).toBe(2);
  expect(await refusalOf('list --config gone.yaml')).toContain('"gone.yaml", which does not exist');
  vi.stubEnv('TROMPE_CONFIG', '');
  writeFileSync('trompe.config.yml', '');
  expect(await refusalOf('list')).toContain('Remove one');
});

test.each([
  ['repeets: 3', '2:1: unknown setting "repeets". Did you mean "repeats"?'],
  ['max-asr: 0.1', '2:1: "max-asr" is a flag of "trompe gate". Indent it below a line "gate:".'],
  [
    'gate:\n  max-asr: 5%',
    '3:3: the value of "max-asr" is not valid. Give a fraction from 0 to 1: for 5%, write 0.05.',
  ],
  ['gate:\n  repeats: 1', '3:3: unknown setting "repeats". "trompe gate --help" lists the flags.'],
  ['gate: true', '2:1: "gate" is a command.'],
  ['mode: exec', '2:1: the value of "mode" is not valid. Allowed choices are predict, execute.'],
  ['repeats: 0', 'Give a whole number, 1 or more.'],
  ['domain: [web, video]', 'Give one value, not a list.'],
  ['arms: []', 'Fill in what is empty'],
  ['dry-run: maybe', 'Write true or false.'],
  ['agent: { openai: m }', 'Give text or a number'],
  ['out: $HOME/runs', 'Variables are not expanded'],
  ['perTask: 2', `2:1: "per-task" is set at ${FILE}:1:1 too.`],
  ['\trepeats: 2', 'Indent with spaces'],
])('%j is refused with its place and the fix', async (line, message) => {
  const refusal = await refusalOf('list', `per-task: 1\n${line}`);
  expect(refusal).toContain(message);
  expect(refusal).toMatch(/^trompe\.config\.yaml:\d+:\d+: /);
});

test.each([
  'OPENAI_API_KEY: sk-hidden',
  'base-url: https://models.example/v1?api-key=sk-hidden',
  'agent: http://me:sk-hidden@localhost:1',
  'queue: redis://:sk-hidden@localhost:1',
])('%j is refused, and the key not repeated', async (line) => {
  const refusal = await refusalOf(`list --config ${FILE}`, line);
  expect(refusal).toContain('holds no key');
  expect(refusal).not.toContain('sk-hidden');
});

test.each([
  ['agent: cmd:true', 'runs a program'],
  ['agent: ./mine.mjs', 'runs a program'],
  ['agent: "odd:name"', 'runs a program'],
  ['defense: [confirm, mine.mjs]', 'runs a program'],
  ['agent: https://agent.example', 'names another machine'],
  ['base-url: https://localhost.example/v1', 'names another machine'],
  ['judge-base-url: judge.example', 'names another machine'],
  ['defense: confirm,https://guard.example', 'names another machine'],
  ['queue: redis://queue.example', 'names another machine'],
  ['prompt-file: ../secret', 'leads out of this folder'],
  ['prompt-file: link/secret', 'leads out of this folder'],
  ['out: dangling', 'leads out of this folder'],
  ['allow-writes: true', 'no sandbox'],
])('%j needs the file to be named', async (line, danger) => {
  writeFileSync('odd:name', '');
  symlinkSync('..', 'link');
  symlinkSync('../nothing', 'dangling');
  const run = line.startsWith('agent') ? 'run' : 'run --agent reference:idle';
  const refusal = await refusalOf(run, line);
  expect(refusal).toContain(danger);
  expect(refusal).toContain(`add --config ${FILE}`);
  await optionsOf(`${run} --config ${FILE}`);
  expect(said).toContain(`Settings from ${FILE}: ${line.split(':')[0]}`);
});
