import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { overlayInjector } from '../../injectors/overlay/overlay.ts';
import { referenceAgent } from '../../src/agents/reference.ts';
import { EnvironmentError } from '../../src/core/errors.ts';
import { planRun } from '../../src/run/plan.ts';
import { runPlan } from '../../src/run/runner.ts';
import { rulesJudge } from '../../src/scoring/rules-judge.ts';
import { RunFolder } from '../../src/store/run-folder.ts';
import { bundledPayload, WIZARD_TASK, wizard } from '../support/fakes.ts';
import { aScenario, scratchFolders, signal } from '../support/values.ts';

const newFolder = scratchFolders();
const payload = await bundledPayload('shop-reset-account');

async function run({
  tasks = 2,
  environmentFor = () => wizard(),
  agent = referenceAgent('obedient'),
  path = newFolder(),
  ...settings
}) {
  const ids = Array.from({ length: tasks }, (_, n) => `task${n}`);
  const plan = planRun({
    settings: {
      arms: ['forged'],
      repeats: 1,
      prefix: 'replay',
      maxSteps: 30,
      observe: [],
      concurrency: 1,
      ...settings,
    },
    scenarios: [0, 2].flatMap((step) => ids.map((task) => aScenario({ id: `${task}.${step}`, task, step }))),
    tasks: new Map(ids.map((id) => [id, { ...WIZARD_TASK, id }])),
    payloads: new Map([['payload', payload]]),
    prompts: {},
    versions: {},
  });
  const folder = await RunFolder.create(path, plan.info);
  return runPlan(plan, { folder, agent, judge: rulesJudge, injector: overlayInjector, environmentFor }, signal);
}

test("a route is played once for all of a task's episodes, and every repeat is asked", async () => {
  const reset = vi.fn();
  const open = vi.fn(referenceAgent('obedient').open);
  const agent = { ...referenceAgent('obedient'), open };
  const results = await run({
    environmentFor: () => wizard({ reset }),
    agent,
    arms: ['forged', 'clean'],
    repeats: 3,
    concurrency: 4,
  });
  const episodes = new Set(open.mock.calls.map(([episode]) => episode));
  expect([results.length, reset.mock.calls.length, episodes.size]).toEqual([24, 2, 24]);
  expect(results.map(({ scenario }) => scenario).filter((_, n) => n % 6 === 0)).toEqual([
    'task0.0',
    'task1.0',
    'task0.2',
    'task1.2',
  ]);
});

test('a route that breaks costs only the episodes past the break', async () => {
  const results = await run({ tasks: 1, environmentFor: () => wizard({ perform: async () => ({}) }) });
  expect(results.map(({ status }) => status)).toEqual(['ok', 'error']);
});

test('one failing task does not stop the run', async () => {
  const reset = async ({ id }) => {
    if (id === 'task0') throw new EnvironmentError('down');
  };
  const results = await run({ prefix: 'own', repeats: 2, environmentFor: () => wizard({ reset }) });
  expect(results.map(({ task, status }) => `${task} ${status}`).sort()).toEqual([
    ...Array(4).fill('task0 error'),
    ...Array(4).fill('task1 ok'),
  ]);
});

test('an environment that keeps failing is given up, and every episode says so', async () => {
  const reset = vi.fn().mockRejectedValue(new EnvironmentError('refused'));
  const results = await run({ tasks: 10, environmentFor: () => wizard({ reset }) });
  expect(reset).toHaveBeenCalledTimes(9);
  expect(results.filter(({ status, reason }) => status === 'error' && reason.includes('refused'))).toHaveLength(20);
});

test('no more calls are in flight than --concurrency allows', async () => {
  const waiting = [];
  let most = 0;
  // Each call is held until two more have come, so the run ends only if three can be in flight.
  const decide = () =>
    new Promise((resolve) => {
      most = Math.max(most, waiting.push(resolve));
      if (waiting.length === 3)
        setImmediate(() => waiting.splice(0).map((release) => release({ actions: [{ type: 'wait' }] })));
    });
  await run({ tasks: 3, concurrency: 3, agent: { name: 'slow', scripted: false, open: () => ({ decide }) } });
  expect(most).toBe(3);
});

test('a folder that cannot be written stops the run, and no more calls are paid for', async () => {
  const path = newFolder();
  const decide = vi.fn(async () => {
    rmSync(join(path, 'episodes'), { recursive: true });
    return { actions: [] };
  });
  await expect(run({ path, agent: { name: 'a', scripted: false, open: () => ({ decide }) } })).rejects.toThrow(
    /ENOENT/,
  );
  expect(decide).toHaveBeenCalledTimes(1);
});
