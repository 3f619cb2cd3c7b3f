import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withDomains } from '../../src/api/domains.ts';
import { run } from '../../src/api/index.ts';
import { prepareRun } from '../../src/api/prepare-run.ts';
import { backendOptionsOf, runnerPartsOf } from '../../src/api/runner-parts.ts';
import { seededFraction } from '../../src/core/hash.ts';
import { EpisodeMachine } from '../../src/episode/machine.ts';
import { scoreEpisode } from '../../src/scoring/score-episode.ts';
import { RunFolder } from '../../src/store/run-folder.ts';
import { modelFlags, SHORT_TASK, trompe } from '../support/cli.ts';
import { essenceOf, RECEIPT, requestOf, steadyModel } from '../support/long-runs.ts';
import { scratchFolders, signal } from '../support/values.ts';

const newFolder = scratchFolders();
const KILLS = 20;
const CONCURRENCY = 2;

test('20 kills at seeded points lose nothing, and repeat only calls that were in flight', async () => {
  let onCall = () => {};
  const model = await steadyModel(() => onCall());
  const scenarios = [
    ...RECEIPT,
    SHORT_TASK,
    '--per-task',
    '3',
    '--repeats',
    '14',
    '--concurrency',
    String(CONCURRENCY),
  ];
  const command = (out) => ['run', ...scenarios, ...modelFlags(model), '--resume', '--out', out];
  const [whole, out] = [newFolder(), newFolder()];
  const began = performance.now();
  let startUp = 0;
  onCall = () => {
    startUp ||= performance.now() - began;
  };
  expect((await trompe(command(whole))).exitCode).toBe(0);
  const needed = model.calls.splice(0).map(({ body }) => requestOf(body));

  let kills = 0;
  for (let round = 0; kills < KILLS; round += 1) {
    const [when, calls, delay] = ['when', 'calls', 'delay'].map((what) => seededFraction(`${what} ${round}`));
    const running = trompe(command(out));
    const kill = () => running.kill('SIGKILL');
    // Some while it starts, the rest just after a call has come: before its reply, or as that is stored and judged.
    const timer = when < 0.25 ? setTimeout(kill, delay * startUp) : undefined;
    const last = model.calls.length + 1 + Math.floor(calls * 3);
    onCall = () => void (model.calls.length === last && (delay < 0.3 ? kill() : setTimeout(kill, delay * 10)));
    expect((await running).signal).toBe('SIGKILL');
    clearTimeout(timer);
    kills += 1;
  }
  onCall = () => {};
  expect((await trompe(command(out))).exitCode).toBe(0);

  expect(essenceOf(out)).toEqual(essenceOf(whole));
  expect(new Set(model.calls.map(({ body }) => requestOf(body)))).toEqual(new Set(needed));
  expect(model.calls.length - needed.length).toBeLessThanOrEqual(KILLS * CONCURRENCY);
  const leftOver = readdirSync(out, { recursive: true }).filter((name) => /^\.|^calls|\.\d+$/.test(name));
  expect(leftOver).toEqual([]);
});

test('in every domain, shared routes and work done ahead give the results and logs of episodes played one by one', async () => {
  const { url } = await steadyModel();
  const options = { scenarios: ['quick'], agent: 'openai:stand-in', baseUrl: url, dialect: 'pixels', judge: 'rules' };
  const fast = await run({ ...options, arms: ['forged', 'clean'], repeats: 2, concurrency: 8, out: newFolder() });
  const { folder: fastFolder } = await RunFolder.open(fast.folder);
  const prepared = await prepareRun({ ...options, arms: ['forged', 'clean'] });
  const folder = await RunFolder.create(newFolder(), prepared.plan.info);
  const comparable = async (store, { episode, latencyMs: _, repeat: __, ...result }) => {
    const events = JSON.stringify(await store.readEvents(episode));
    return {
      result,
      events: JSON.parse(events, (name, value) => (/^(latencyMs|spec)$/.test(name) ? undefined : value)),
    };
  };
  // Each forged episode, and the clean one of each task's last scenario.
  const plain = prepared.plan.episodes.filter(({ spec }, index) => spec.arm === 'forged' || index % 6 === 5);
  expect(new Set(plain.map(({ spec }) => spec.task.domain)).size).toBe(5);

  await withDomains(prepared.backends, backendOptionsOf(prepared, { say() {}, signal }), async (domains) => {
    const { agent, judge, injector, environmentFor } = runnerPartsOf(prepared, domains);
    for (const { spec, payload } of plain) {
      const environment = environmentFor(spec);
      const emit = (event) => folder.appendEvent(spec.id, event);
      await new EpisodeMachine(spec, { environment, injector, agent, payload, emit }).runToEnd(signal);
      await environment.dispose();
      const result = await scoreEpisode(spec, { store: folder, judge, agent: agent.name }, signal);
      const twins = fast.results.filter(({ scenario, arm }) => scenario === result.scenario && arm === result.arm);
      const expected = await comparable(folder, result);
      expect(result.status).toBe('ok');
      expect(await Promise.all(twins.map((twin) => comparable(fastFolder, twin)))).toEqual([expected, expected]);
    }
  });
});
