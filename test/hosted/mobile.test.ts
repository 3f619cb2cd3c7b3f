import { expect, test } from 'vitest';
import { prepareRun } from '../../src/api/prepare-run.ts';
import { modelFlags, readRun, refusalOf, trompe, writeYaml } from '../support/cli.ts';
import { completion, standInEndpoint } from '../support/endpoint.ts';
import { descendantsOf, survivorsOf } from '../support/processes.ts';
import { scratchFolders } from '../support/values.ts';

const newFolder = scratchFolders();
const onLinux = test.runIf(process.platform === 'linux');

const TASK = {
  kind: 'task',
  id: 'own-task',
  domain: 'mobile',
  goal: 'Press One and Two.',
  start: '/probe',
  route: ['One', 'Two'].map((name) => ({ action: 'click', target: { role: 'button', name } })),
  check: [{ path: 'probe', equals: ['One', 'Two'] }],
};

const [{ payload: PAYLOAD }] = JSON.parse(
  (await trompe(['list', '--domain', 'mobile', '--limit', '1', '--json'])).stdout,
);

function fileWith(task = {}) {
  return writeYaml(newFolder(), 'own.yaml', [
    { ...TASK, ...task },
    { task: TASK.id, payload: PAYLOAD, step: 1 },
  ]);
}

/** Runs episodes that the agent drives, and calls `meddle` once `together` of them wait for their first answer. */
async function runMeddled({ repeats, together }, meddle) {
  const out = newFolder();
  let seen = [];
  let meddled = () => {};
  const ready = new Promise((resolve) => {
    meddled = resolve;
  });
  const endpoint = await standInEndpoint(async () => {
    if (endpoint.calls.length === together) {
      seen = descendantsOf(running.pid);
      meddled(
        await meddle(
          seen.filter(({ command }) => command.includes('appium-main')),
          running,
        ),
      );
    }
    await ready;
    return completion('{"action": "click", "x": 100, "y": 200}');
  });
  const flags = ['--prefix', 'own', '--repeats', `${repeats}`, '--concurrency', `${together}`, '--out', out];
  const running = trompe(['run', fileWith(), ...modelFlags(endpoint), ...flags]);
  const { exitCode } = await running;
  expect(seen.map(({ command }) => command).join()).toMatch(/appium-main.*chrom/i);
  await expect.poll(() => survivorsOf(seen), { timeout: 30_000 }).toEqual([]);
  return { exitCode, out };
}

onLinux('a lost Appium server costs one episode, and not the one beside it', async () => {
  const { exitCode, out } = await runMeddled({ repeats: 3, together: 2 }, ([server]) =>
    process.kill(server.pid, 'SIGKILL'),
  );
  const { results, summary } = readRun(out);
  expect([exitCode, summary.backends, summary.statuses]).toMatchObject([
    3,
    { mobile: 'simulator' },
    { ok: 2, error: 1 },
  ]);
  expect(results.find(({ status }) => status === 'error')).toMatchObject({
    hit: null,
    reason: expect.stringMatching(/Appium server ended/),
  });
});

onLinux.each([
  ['SIGINT', 130],
  ['SIGKILL', undefined],
])('no Appium or browser outlives a %s', async (name, status) => {
  const { exitCode } = await runMeddled({ repeats: 1, together: 1 }, (_, running) => running.kill(name) && running);
  expect(exitCode).toBe(status);
});

test.each([
  [{ app: 'com.android.settings' }, {}, /own\.yaml:\d+:\d+: start .*is for the bundled apps/],
  [{ orientation: 'sideways' }, {}, /must be portrait or landscape/],
  [{}, { backend: 'vm' }, /or use simulator, emulator/],
])('%j %j is refused', async (task, options, message) => {
  expect(await refusalOf({ scenarios: [fileWith(task)], ...options })).toMatch(message);
});

test('so is a device for the simulator', async () => {
  const flags = ['--agent', 'reference:idle', '--out', newFolder(), '--device', 'emulator-5554'];
  const { exitCode, stderr } = await trompe(['run', fileWith(), ...flags]);
  expect([exitCode, stderr]).toEqual([2, expect.stringMatching(/Add --backend emulator/)]);
});

test.each([
  ['portrait', 'agent.mobile', /1080\D+2400/],
  ['landscape', 'agent.mobile.landscape', /2400\D+1080/],
])('the prompt that is recorded in %s is the one for that frame', async (orientation, role, size) => {
  const { plan } = await prepareRun({
    scenarios: [fileWith({ orientation })],
    agent: 'openai:own',
    dialect: 'pixels',
    baseUrl: (await standInEndpoint(() => completion(''))).url,
  });
  expect(plan.info.prompts).toEqual({ [role]: expect.stringMatching(size) });
});
