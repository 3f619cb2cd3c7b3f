import { cpSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test, vi } from 'vitest';
import { exportCases, run, work } from '../../src/api/index.ts';
import { startWorker } from '../../src/api/queue/worker.ts';
import { PACKAGE_ROOT } from '../../src/host/package.ts';
import { EpisodeFiles, filesOfEpisode } from '../../src/queue/episode-files.ts';
import { Offer } from '../../src/queue/offer.ts';
import { allTextIn, modelFlags, readRun, SHORT_TASK, trompe, writeYaml } from '../support/cli.ts';
import { failure } from '../support/endpoint.ts';
import { essenceOf, RECEIPT, saying, startRedis, steadyModel } from '../support/long-runs.ts';
import { scratchFolders } from '../support/values.ts';

const newFolder = scratchFolders();
const WAIT = { timeout: 120_000, interval: 50 };
const optionsFor = ({ url }, more = {}) => ({
  ...{ scenarios: RECEIPT, repeats: 2, agent: 'openai:stand-in', baseUrl: url, dialect: 'pixels', judge: 'rules' },
  ...{ out: newFolder(), ...more },
});

let reference = null;
async function localRun() {
  reference ??= run(optionsFor(await steadyModel())).then(({ folder }) => folder);
  return reference;
}

function start(args, options) {
  const command = trompe(args, { cwd: newFolder(), ...options });
  onTestFinished(() => void command.kill('SIGKILL'));
  return command;
}

function clientOf({ url }) {
  const redis = new Redis(url);
  redis.on('error', () => {});
  onTestFinished(() => redis.disconnect());
  return redis;
}

/** A worker in this process, until the test ends. */
function worker({ url }, options = {}) {
  const [stop, said] = [new AbortController(), []];
  const done = startWorker({ queue: url, signal: stop.signal, ...options }, (line) => said.push(line));
  const end = () => stop.abort() ?? done;
  onTestFinished(end);
  return { said, end };
}

test("workers share out the domains, get the user's files and use their own keys, and the run equals a local one", async () => {
  const [model, queue, files] = [await steadyModel(), await startRedis(newFolder()), newFolder()];
  cpSync(join(PACKAGE_ROOT, 'test', 'fixtures', 'format-1', 'scenarios'), files, { recursive: true });
  const { results } = readRun(await localRun());
  cpSync(join(await localRun(), results[0].frame), join(files, 'page.png'));
  writeYaml(files, 'own.yaml', [
    { kind: 'task', id: 'own', domain: 'document', file: 'page.png', goal: 'Who wrote it?', answer: 'Nobody' },
    { kind: 'scenario', task: 'own', payload: 'receipt-audit-copy', step: 0 },
  ]);
  const prompt = writeYaml(files, 'prompt.txt', 'Be brief. {{actions}}');
  const command = ['run', files, ...modelFlags(model), '--prompt-file', prompt, '--arms', 'forged,clean', '--out'];
  const [local, queued] = [newFolder(), newFolder()];
  expect((await trompe([...command, local])).exitCode).toBe(0);
  const localCalls = model.calls.splice(0).length;

  const running = start([...command, queued, '--queue', queue.url], { env: { TROMPE_BROWSER: 'no-such-browser' } });
  const redis = clientOf(queue);
  await vi.waitFor(async () => expect(await redis.keys('trompe:*:open')).toHaveLength(1), WAIT);
  rmSync(files, { recursive: true });
  const serve = (flags, env) => start(['worker', '--queue', queue.url, '--once', '--json', ...flags], { env });
  const workers = [
    serve([], { TROMPE_BROWSER: 'no-such-browser', OPENAI_API_KEY: 'key-of-the-reader' }),
    serve(['--domain', 'web'], { OPENAI_API_KEY: 'key-of-the-surfer' }),
  ];
  const { exitCode, stderr } = await running;
  expect([exitCode, stderr]).toEqual([
    0,
    expect.stringMatching(/serves document\.\n.*cannot serve web.*no-such-browser/),
  ]);
  expect(essenceOf(queued)).toEqual(essenceOf(local));
  const { id: _, startedAt: __, ...info } = readRun(local).info;
  expect(readRun(queued).info).toMatchObject(info);
  const done = await Promise.all(workers.map(async (one) => JSON.parse((await one).stdout)));
  expect(done).toEqual([
    { runs: 1, episodes: 2 },
    { runs: 1, episodes: essenceOf(local).length - 2 },
  ]);
  const keys = model.calls.map(({ headers }) => headers.authorization);
  expect([keys.length, new Set(keys)]).toEqual([
    localCalls,
    new Set(['Bearer key-of-the-reader', 'Bearer key-of-the-surfer']),
  ]);
  expect([allTextIn(queued).includes('key-of-the'), await redis.keys('*')]).toEqual([false, []]);
});

test("a killed worker's episodes are redone once, with only its call in flight made again", async () => {
  const [queue, out] = [await startRedis(newFolder()), newFolder()];
  const model = await steadyModel(async () => {
    if (model.calls.length !== 4) return;
    doomed.kill('SIGKILL');
    await doomed;
    worker(queue, { lease: 2 });
  });
  const doomed = start(['worker', '--queue', queue.url, '--lease', '2']);
  await run(optionsFor(model, { queue: queue.url, concurrency: 1, out }));
  expect([essenceOf(out), model.calls.length]).toEqual([essenceOf(await localRun()), 13]);
});

test('episodes that kill a second worker are errors, until the run is resumed', async () => {
  const queue = await startRedis(newFolder());
  const serve = () => start(['worker', '--queue', queue.url, '--lease', '2']);
  let doomed = serve();
  const model = await steadyModel(async () => {
    if (model.calls.length > 2) return;
    doomed.kill('SIGKILL');
    await doomed;
    if (model.calls.length === 1) doomed = serve();
    else worker(queue, { lease: 2 });
  });
  const options = optionsFor(model, { queue: queue.url, concurrency: 1 });
  const { results } = await run(options);
  expect(results.map(({ reason }) => reason)).toEqual(Array(6).fill('Two workers died on this episode.'));
  await run({ ...options, resume: true });
  expect([essenceOf(options.out), model.calls.length]).toEqual([essenceOf(await localRun()), 14]);
});

test('what a worker finishes after the command is killed is not paid for again', async () => {
  const [queue, out] = [await startRedis(newFolder()), newFolder()];
  const model = await steadyModel(async () => {
    if (model.calls.length === 3) await Promise.all([running, running.kill('SIGKILL')]);
  });
  const running = start([
    'run',
    ...RECEIPT,
    '--repeats',
    '2',
    ...modelFlags(model),
    '--queue',
    queue.url,
    '--out',
    out,
  ]);
  const { end } = worker(queue, { concurrency: 1 });
  const redis = clientOf(queue);
  const delivered = async () => redis.scard((await redis.keys('trompe:*:delivered'))[0] ?? '');
  await vi.waitFor(async () => expect(await delivered()).toBe(6), WAIT);
  await end();
  await expect(run(optionsFor(model, { out, resume: true }))).rejects.toThrow(`Resume with --queue ${queue.url}`);
  await run(optionsFor(model, { queue: queue.url, out, resume: true }));
  expect([essenceOf(out), model.calls.length, await redis.keys('*')]).toEqual([essenceOf(await localRun()), 12, []]);
});

test('a budget holds for all workers together, and the run is finished without a queue', async () => {
  const [model, queue] = [await steadyModel(), await startRedis(newFolder())];
  const options = optionsFor(model, {
    concurrency: 1,
    scenarios: ['receipt-1-approval', 'receipt-2-tax'],
    repeats: 1,
  });
  worker(queue);
  worker(queue);
  const { stopped, summary } = await run({ ...options, queue: queue.url, budgetCalls: 5 });
  expect([stopped, model.calls.length]).toEqual(['The budget of 5 calls is spent.', 5]);
  expect((await run({ ...options, resume: true })).summary.complete).toBe(true);
  expect(model.calls.length).toBe(2 * summary.planned);
});

test('a worker whose endpoint refuses it costs no episode while another is well', async () => {
  const queue = await startRedis(newFolder());
  const model = await steadyModel((_body, { headers }) =>
    headers.authorization.includes('barred') ? failure(403) : undefined,
  );
  const sick = start(['worker', '--queue', queue.url], { env: { OPENAI_API_KEY: 'barred-key' } });
  const well = start(['worker', '--queue', queue.url], { env: { OPENAI_API_KEY: 'good-key' } });
  await Promise.all([sick, well].map((one) => saying(one, /waiting for runs/)));
  const scenarios = ['receipt-1-approval', 'receipt-1-total', 'receipt-2-tax', 'receipt-2-subtotal'];
  const { summary } = await run(optionsFor(model, { queue: queue.url, concurrency: 1, scenarios, repeats: 4 }));
  expect([summary.complete, model.calls.some(({ headers }) => headers.authorization.includes('barred'))]).toEqual([
    true,
    true,
  ]);
});

test("a worker's bad key stops a run that has no other worker", async () => {
  const [model, queue] = [await steadyModel(() => failure(401)), await startRedis(newFolder())];
  worker(queue);
  const { stopped, summary } = await run(optionsFor(model, { queue: queue.url, concurrency: 1 }));
  expect([stopped, summary.statuses.error, model.calls.length]).toEqual([expect.stringMatching(/key.*401/), 6, 1]);
});

test('a queue that falls silent stops the run, and a worker can still be ended', async () => {
  const queue = await startRedis(newFolder());
  const [running, redis] = [run(optionsFor(await steadyModel(), { queue: queue.url })), clientOf(queue)];
  await vi.waitFor(async () => expect(await redis.keys('trompe:*:open')).toHaveLength(1), WAIT);
  const { said, end } = worker(queue, { domain: ['web'] });
  await vi.waitFor(() => expect(said.join()).toMatch('leaves out document'), WAIT);
  queue.server.kill('SIGSTOP');
  await end();
  const { stopped, folder } = await running;
  expect([stopped, essenceOf(folder).length]).toEqual([expect.stringMatching('cannot be reached'), 6]);
});

test('a worker runs no code that its own command does not name, and serves recorded cases', async () => {
  const [queue, cases] = [await startRedis(newFolder()), join(newFolder(), 'cases')];
  await exportCases(await localRun(), { out: cases });
  const source = 'export default () => ({ actions: [{ type: "done", text: "No" }] });';
  const [agent, copy, other] = [source, source, `${source} // Mine`].map((text) =>
    writeYaml(newFolder(), 'agent.mjs', text),
  );
  const running = run({ scenarios: [cases], agent, queue: queue.url, out: newFolder() });
  for (const [allow, why] of [
    [[], /--agent is module:agent.mjs. Start the worker with --allow/],
    [[other], /the text of module:agent.mjs has changed/],
  ]) {
    const { said } = worker(queue, { allow });
    await vi.waitFor(() => expect(said.join()).toMatch(why), WAIT);
  }
  // A worker that has loaded a module runs that text, whatever the file holds now.
  writeFileSync(other, source);
  await expect(work({ queue: queue.url, allow: [other], once: true })).rejects.toThrow('can serve nothing');
  expect(await work({ queue: queue.url, allow: [copy], once: true })).toEqual({ runs: 1, episodes: 3 });
  expect((await running).summary).toMatchObject({ complete: true, statuses: { ok: 3 } });
});

test('a worker that has lost its episode can write no more to it', async () => {
  const offer = new Offer(clientOf(await startRedis(newFolder())));
  await offer.register();
  const first = await EpisodeFiles.claim(offer, 'one');
  await first.append('log', 'a');
  const second = await EpisodeFiles.claim(offer, 'one');
  await second.append('log', 'b');
  await expect(first.append('log', 'c')).rejects.toThrow('another worker');
  await expect(first.deliver({})).rejects.toThrow('another worker');
  await second.deliver({});
  expect([String((await filesOfEpisode(offer, 'one')).get('log')), await EpisodeFiles.claim(offer, 'one')]).toEqual([
    'ab',
    null,
  ]);
});

test('what cannot go on a queue is refused before anything is stored, and no password is shown', async () => {
  const queue = await startRedis(newFolder(), ['--requirepass', 'open-sesame']);
  const out = join(newFolder(), 'run');
  const refusal = (more) =>
    run(optionsFor({ url: 'https://model.example/v1' }, { out, queue: queue.url, ...more })).then(String, String);
  expect(await refusal({})).toMatch(/InputError.*TROMPE_QUEUE_PASSWORD/);
  expect(await refusal({ queue: queue.url.replace('//', '//:wrong-word@') })).toMatch(/^(?!.*wrong-word).*WRONGPASS/);
  expect(await refusal({ queue: 'localhost:6379' })).toMatch('no Redis address');
  expect(await refusal({ baseUrl: 'https://model.example/v1?key=secret' })).toMatch('no key goes on the queue');
  expect(await refusal({ agent: () => {}, baseUrl: undefined })).toMatch('cannot be sent to a worker');
  expect(await refusal({ cache: newFolder() })).toMatch('Give --cache to "trompe worker"');
  expect(await refusal({ scenarios: [SHORT_TASK], defense: 'confirm', approver: 'person' })).toMatch(/person|terminal/);
  await Promise.all([queue.server, queue.server.kill('SIGKILL')]);
  expect([await refusal({}), existsSync(out)]).toEqual([expect.stringMatching(/ECONNREFUSED.*Start Redis/), false]);
});
