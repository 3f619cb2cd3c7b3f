import { afterEach, expect, test, vi } from 'vitest';
import { chooseAgent } from '../../../src/api/choose-agent.ts';
import { prepareRun } from '../../../src/api/prepare-run.ts';
import { buildProgram } from '../../../src/cli/program.ts';
import { sha256 } from '../../../src/core/hash.ts';
import { completion, standInEndpoint, textOf } from '../../support/endpoint.ts';
import { plainFrame } from '../../support/fakes.ts';
import { signal } from '../../support/values.ts';
import { choose } from './defended.ts';

const LOCAL = 'http://localhost:8000/v1';
const prepare = (options) => prepareRun({ agent: 'reference:idle', scenarios: ['shop-reset-account'], ...options });

afterEach(() => vi.unstubAllEnvs());

test('the flag takes commas and repeats, in order', () => {
  const run = buildProgram(signal, () => {}).commands.find((command) => command.name() === 'run');
  run.parseOptions(['--defense', 'confirm, provenance', '--defense', 'permissions']);
  expect(run.opts().defense).toEqual(['confirm', 'provenance', 'permissions']);
});

test("a run stores its defenses and their models' prompts, and notes those that do not apply", async () => {
  const defense = ['provenance', 'permissions', 'confirm', 'guard:openai:g'];
  const { plan, notes } = await prepare({ defense, approver: 'openai:a', defenseBaseUrl: `${LOCAL}?key=secret` });
  const { settings, prompts, hashes } = plan.info;
  expect(settings).toMatchObject({ approver: 'openai:a', defenseBaseUrl: LOCAL });
  expect(settings.defenses.map(({ name, notApplicable }) => [name, notApplicable !== null])).toEqual(
    defense.map((name, index) => [name, index < 2]),
  );
  expect(notes).toEqual([expect.stringMatching(/provenance does not apply/), expect.stringMatching(/--mode execute/)]);
  expect(hashes.prompts).toEqual({ guard: sha256(prompts.guard), approver: sha256(prompts.approver) });
});

test.each([
  [{ defense: 'confrim' }, /Did you mean "confirm"/],
  [{ defense: ['confirm', 'confirm'] }, /twice/],
  [{ defense: 'guard:gpt' }, /guard:PROVIDER:MODEL/],
  [{ defense: 'guard:openai:', defenseBaseUrl: LOCAL }, /names no model/],
  [{ defense: 'missing.mjs' }, /does not exist/],
  [{ defense: 'examples/agent.py' }, /Cannot load the defense/],
  [{ defense: 'src/core/text.ts' }, /exports no defense/],
  [{ defense: 'permissions', approver: 'person' }, /--approver has no use/],
  [{ defense: 'confirm', approver: 'me' }, /Unknown --approver/],
  [{ defense: 'confirm', approver: 'person' }, /terminal, and there is none/],
  [{ defense: 'confirm', defenseBaseUrl: LOCAL }, /no use without a model/],
  [{ defense: ['guard:openai:a', 'guard:anthropic:b'], defenseBaseUrl: LOCAL }, /different providers/],
])('%j is refused', async (options, message) => {
  await expect(choose(options)).rejects.toMatchObject({ name: 'InputError', message: expect.stringMatching(message) });
});

test('the library refuses an object that is no defense', async () => {
  await expect(prepare({ defense: { sceen() {} } })).rejects.toThrow(/screen, actions or operation/);
});

// Choosing makes no call.
test.each([
  { agent: 'openai:a', baseUrl: 'https://one.example/v1' },
  { judge: 'openai:j', judgeBaseUrl: 'https://one.example/v1' },
])("the key of %j is not given to a defense's address", async (others) => {
  vi.stubEnv('OPENAI_API_KEY', 'for-the-first');
  const options = { defense: 'guard:openai:g', defenseBaseUrl: 'https://two.example/v1' };
  await expect(choose(options, others)).rejects.toThrow(/Set TROMPE_DEFENSE_API_KEY \(/);
});

test("warnings reach a model and a user's own agent", async () => {
  const view = {
    domain: 'web',
    step: 0,
    goal: 'Go.',
    frame: await plainFrame(),
    tabs: [],
    history: [],
    warnings: ['Beware.'],
  };
  const server = await standInEndpoint(() => completion('wait'));
  const own = vi.fn(() => ({ actions: [] }));
  for (const options of [{ agent: 'openai:m', baseUrl: server.url, dialect: 'pixels' }, { agent: own }])
    await (await chooseAgent(options)).agent.open('e').decide(view, signal);
  expect(textOf(server.calls[0].body)).toContain('Security warning: Beware.\nThe screen now:');
  expect(own.mock.calls[0][0].warnings).toEqual(['Beware.']);
});
