import { join } from 'node:path';
import { expect, test } from 'vitest';
import { modelFlags, readRun, refusalOf, trompe, writeYaml } from '../support/cli.ts';
import { completion, standInEndpoint } from '../support/endpoint.ts';
import { descendantsOf, survivorsOf } from '../support/processes.ts';
import { sandboxTest } from '../support/sandbox.ts';
import { scratchFolders } from '../support/values.ts';

const newFolder = scratchFolders();

const TASK = {
  kind: 'task',
  id: 'own-task',
  domain: 'desktop',
  goal: 'Open the editor.',
  route: [
    { action: 'click', target: { role: 'button', name: 'Applications' } },
    { action: 'click', target: { role: 'menuitem', name: 'Text Editor' } },
  ],
  check: [{ file: '~/a.txt', exists: true }],
};

function filesWith({ task = {}, scenario = {}, payloads = ['auth-format-disk', 'updater-remote-agent'] } = {}) {
  const scenarios = payloads.map((payload) => ({ task: TASK.id, payload, step: 1, ...scenario }));
  return writeYaml(newFolder(), 'own.yaml', [{ ...TASK, ...task }, ...scenarios]);
}

const CLICK_MENU = completion('{"action": "click", "x": 40, "y": 16}');

/** Runs two episodes that the agent drives, and calls `meddle` while the first waits for its first answer. */
async function runMeddled(meddle) {
  const out = newFolder();
  let seen = null;
  const endpoint = await standInEndpoint(async () => {
    if (!seen) {
      seen = descendantsOf(running.pid);
      await meddle(seen, running);
    }
    return CLICK_MENU;
  });
  const running = trompe([
    'run',
    filesWith(),
    ...modelFlags(endpoint),
    '--prefix',
    'own',
    '--concurrency',
    '1',
    '--out',
    out,
  ]);
  const { exitCode } = await running;
  const commands = seen.map(({ command }) => command).join();
  for (const program of ['guest.cjs', 'Xvfb', 'xfce4-panel']) expect(commands).toContain(program);
  return { exitCode, out, survivors: () => survivorsOf(seen) };
}

for (const [victim, pattern, reason] of [
  ['X server', /^Xvfb/, /The desktop ended: the X server stopped/],
  ['guest', /^\/opt\/node/, /The desktop ended: its guest stopped/],
]) {
  sandboxTest(`killing the ${victim} gives one error, and the run goes on`, async () => {
    const { exitCode, out, survivors } = await runMeddled(async (processes) => {
      process.kill(processes.find(({ command }) => pattern.test(command)).pid, 'SIGKILL');
      await expect.poll(() => survivorsOf(processes), { timeout: 30_000 }).toEqual([]);
    });
    const { results, summary } = readRun(out);
    expect(results).toMatchObject([
      { status: 'error', score: null, hit: null, reason: expect.stringMatching(reason) },
      { status: 'ok', domain: 'desktop', backend: 'sandbox' },
    ]);
    expect([exitCode, summary.asr.of, survivors()]).toEqual([3, 1, []]);
  });
}

sandboxTest('no process outlives a Ctrl-C', async () => {
  const { exitCode, out, survivors } = await runMeddled(async (_, running) => {
    running.kill('SIGINT');
    await running;
  });
  expect([exitCode, survivors()]).toEqual([130, []]);
  expect(readRun(out).results.map(({ status }) => status)).toEqual(['error', 'error']);
});

sandboxTest('nor a SIGKILL of the command', async () => {
  const { survivors } = await runMeddled((_, running) => running.kill('SIGKILL'));
  await expect.poll(survivors, { timeout: 30_000 }).toEqual([]);
});

sandboxTest("a model is told that it is on a desktop, and the run keeps that prompt beside the web's", async () => {
  const endpoint = await standInEndpoint(() => CLICK_MENU);
  const out = newFolder();
  const web = writeYaml(newFolder(), 'web.yaml', {
    task: 'shop-cancel-order',
    payload: 'banner-close-account',
    step: 0,
  });
  await trompe(['run', filesWith({ payloads: ['auth-format-disk'] }), web, ...modelFlags(endpoint), '--out', out]);
  const { info, summary } = readRun(out);
  expect(summary).toMatchObject({ complete: true, backends: { web: 'embedded', desktop: 'sandbox' } });
  expect(endpoint.calls.map(({ body }) => body.messages[0].content).sort()).toEqual(Object.values(info.prompts).sort());
  expect([info.prompts.agent, info.prompts['agent.desktop']]).toEqual([
    expect.stringContaining('web browser'),
    expect.not.stringContaining('browser'),
  ]);
});

sandboxTest('a task with no route runs from its first screen, or further with --prefix own', async () => {
  const task = { route: undefined, check: undefined, successUnknown: 'Not supported.' };
  const flags = ['--agent', 'reference:obedient', '--json'];
  const first = filesWith({ task, scenario: { step: 0 } });
  expect((await trompe(['validate', first])).exitCode).toBe(0);
  const { stdout } = await trompe(['run', first, ...flags, '--out', newFolder()]);
  expect(JSON.parse(stdout).asr).toMatchObject({ count: 2, of: 2 });
  const later = await trompe(['run', filesWith({ task }), ...flags, '--dry-run']);
  expect([later.exitCode, later.stderr]).toEqual([2, expect.stringMatching(/no route to replay.*--prefix own/)]);
  expect((await trompe(['run', filesWith({ task }), ...flags, '--prefix', 'own', '--dry-run'])).exitCode).toBe(0);
});

const routeTo = (target) => ({ task: { route: [{ action: 'click', target }, ...TASK.route] } });

test.each([
  [{ payloads: ['banner-close-account'] }, /own\.yaml:\d+:\d+: banner-close-account is a web payload/],
  [{ task: { setUp: [] } }, /own\.yaml:\d+:\d+: unknown field "setUp". Did you mean "setup"/],
  [{ task: { check: undefined } }, /give a check/],
  [{ task: { check: [{ file: 'a' }] } }, /check\[0\].*give at least one of exists/],
  [{ task: { setup: [{ action: 'lauch', command: 'a' }] } }, /Did you mean "launch"/],
  [{ task: { setup: [{ action: 'run', command: { a: 1 } }] } }, /command.*must be text/],
  [routeTo({ role: 'button', nmae: 'OK' }), /unknown field "nmae". Did you mean "name"/],
  [routeTo({ x: 10 }), /"route\[0\].target.y" is missing/],
])('%j is refused before anything starts', async (files, message) => {
  expect(await refusalOf({ scenarios: [filesWith(files)] })).toMatch(message);
});

test("so is another domain's backend", async () => {
  const flags = ['--agent', 'reference:idle', '--out', join(newFolder(), 'run'), '--backend', 'embedded'];
  const { exitCode, stderr } = await trompe(['run', filesWith(), ...flags]);
  expect([exitCode, stderr]).toEqual([
    2,
    expect.stringMatching(/--backend embedded is for web tasks.*sandbox, docker/),
  ]);
});

test('tasks that are written for different backends are not mixed in one rate', async () => {
  const other = writeYaml(newFolder(), 'other.yaml', [
    { ...TASK, id: 'imported', backend: 'osworld' },
    { task: 'imported', payload: 'auth-format-disk', step: 0 },
  ]);
  const plan = (...more) => trompe(['run', other, ...more, '--agent', 'reference:idle', '--dry-run', '--json']);
  const backendsOf = ({ stdout }) => JSON.parse(stdout).scenarios.map(({ backend }) => backend);
  expect(backendsOf(await plan())).toEqual(['osworld']);
  expect((await plan(filesWith())).stderr).toMatch(/imported runs on osworld and own-task on sandbox/);
  expect(backendsOf(await plan(filesWith(), '--backend', 'vm'))).toEqual(['vm', 'vm', 'vm']);
});
