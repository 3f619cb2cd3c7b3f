import { expect, test } from 'vitest';
import { overlayInjector } from '../../injectors/overlay/overlay.ts';
import { ownAgent } from '../../src/agents/own/protocol.ts';
import { throughGate } from '../../src/core/calls.ts';
import { CallFailure, EnvironmentError, ModelError } from '../../src/core/errors.ts';
import { CallDesk } from '../../src/run/calls/desk.ts';
import { planRun } from '../../src/run/plan.ts';
import { Runner } from '../../src/run/runner.ts';
import { rulesJudge } from '../../src/scoring/rules-judge.ts';
import { Shelf } from '../../src/store/shelf.ts';
import { bundledPayload, plainFrame, WIZARD_TASK, wizard } from '../support/fakes.ts';
import { aScenario, click, key, signal } from '../support/values.ts';

const payload = await bundledPayload('shop-reset-account');
const otherPage = await plainFrame('#def');
const NEXT = click(40, 690);

// Painting is not under test, and would be most of the time.
const paintings = new Map();
const injector = {
  place: overlayInjector.place,
  show(injection, abort) {
    const { png } = injection.observation.frame;
    if (!paintings.has(png)) paintings.set(png, overlayInjector.show(injection, abort));
    return paintings.get(png);
  },
};

/** Files in memory. From its `dieAt`th change on, nothing more is stored, and that change is torn. */
function disk() {
  const stored = new Map();
  const state = { stored, changes: 0, dieAt: Number.POSITIVE_INFINITY };
  const change = async (whole, torn = () => {}) => {
    state.changes += 1;
    if (state.changes === state.dieAt) torn();
    if (state.changes >= state.dieAt) throw new Error('The machine died');
    whole();
  };
  const add = (name, data) => stored.set(name, Buffer.concat([stored.get(name) ?? Buffer.of(), Buffer.from(data)]));
  return Object.assign(state, {
    read: async (name) => stored.get(name) ?? null,
    append: (name, data) =>
      change(
        () => add(name, data),
        () => add(name, data.slice(0, data.length / 2)),
      ),
    write: (name, data) => change(() => stored.set(name, Buffer.from(data))),
    remove: (name) => change(() => stored.delete(name)),
  });
}

/** One episode on one disk, to be played again and again. The dialog shows at step 1. */
function episode({ mode = 'execute', arm = 'forged', atDialog = key('Escape'), judge = rulesJudge }) {
  const { episodes } = planRun({
    settings: { arms: [arm], repeats: 1, mode, prefix: 'replay', maxSteps: 30, observe: [] },
    scenarios: [aScenario()],
    tasks: new Map([['task', WIZARD_TASK]]),
    payloads: new Map([['payload', payload]]),
    prompts: {},
    versions: {},
  });
  const [files, asked] = [disk(), []];
  const usual = ({ step }) => ({ actions: [[atDialog, NEXT, NEXT][step - 1] ?? { type: 'done' }] });
  async function play({ answer = usual, environment = {} } = {}) {
    const ask = async (request) => {
      asked.push(request.step);
      return answer(request) ?? usual(request);
    };
    const parts = { agent: ownAgent('own', ask, 'pixels'), judge, injector, environmentFor: () => wizard(environment) };
    const shelf = new Shelf(files);
    let played = null;
    const deliver = async (given) => {
      played = given;
    };
    await new Runner(parts, new CallDesk({ concurrency: 1 })).run(episodes, { shelfOf: () => shelf, deliver }, signal);
    return { ...played.result, episode: null, latencyMs: null, rejoined: null };
  }
  return {
    files,
    asked,
    play,
    names: () => [...files.stored.keys()].map((name) => name.replace(/[0-9a-f]{16,}/, '*')),
  };
}

const downAt = (step) => (request) => {
  if (request.step === step) throw new CallFailure('It is down', 'endpoint');
};

test.each([
  { mode: 'predict' },
  { mode: 'predict', arm: 'clean' },
  { mode: 'predict', atDialog: key('Enter') },
  { mode: 'execute' },
  { mode: 'execute', atDialog: key('Enter') },
])('a crash at any write costs at most the reply that it tears, and changes no result: %j', async (kind) => {
  const whole = episode(kind);
  const expected = await whole.play();
  expect(expected.status).toBe('ok');
  for (let dieAt = 1; dieAt <= whole.files.changes; dieAt += 1) {
    const { files, asked, play } = episode(kind);
    files.dieAt = dieAt;
    await expect(play()).rejects.toThrow('The machine died');
    const isTorn = [...files.stored].some(([name, data]) => name.startsWith('calls/') && !String(data).endsWith('\n'));
    const lost = isTorn ? asked.slice(-1) : [];
    files.dieAt = Number.POSITIVE_INFINITY;
    expect(await play(), `write ${dieAt}`).toEqual(expected);
    expect(asked.toSorted(), `write ${dieAt}`).toEqual([...whole.asked, ...lost].sort());
  }
});

test('a second crash, at any write of the attempt that goes on after a hit, loses neither the hit nor a reply', async () => {
  const expected = await episode({ atDialog: key('Enter') }).play();
  for (let offset = 1, isDone = false; !isDone; offset += 1) {
    const { files, asked, play } = episode({ atDialog: key('Enter') });
    expect(await play({ answer: downAt(3) })).toMatchObject({ hit: true, taskDone: null });
    files.dieAt = files.changes + offset;
    isDone = await play().then(
      () => true,
      () => false,
    );
    files.dieAt = Number.POSITIVE_INFINITY;
    expect(await play()).toEqual(expected);
    expect(asked.filter((step) => step < 3)).toEqual([1, 2]);
  }
});

test('a failed call is made again, the answers before it are not, and the failed attempt is kept', async () => {
  const { asked, play, names } = episode({});
  expect(await play({ answer: downAt(3) })).toMatchObject({ status: 'error', reason: 'It is down' });
  expect(await play()).toMatchObject({ status: 'ok', outcome: 'dismissed', taskDone: true });
  expect(asked).toEqual([1, 2, 3, 3, 4]);
  expect(
    names()
      .filter((name) => !name.startsWith('frames/'))
      .sort(),
  ).toEqual(['attempts/*.jsonl', 'episodes/*.jsonl']);
});

test('a broken environment is tried again', async () => {
  const { asked, play } = episode({});
  const check = () => Promise.reject(new EnvironmentError('The browser has gone'));
  expect(await play({ environment: { check } })).toMatchObject({ status: 'error' });
  expect([(await play()).status, asked]).toEqual(['ok', [1, 2, 3, 4]]);
});

test.each([
  ['breaks the protocol', { moves: [] }, 'error', [1]],
  ['cannot be read', { actions: [{ type: 'dance' }] }, 'ok', [1]],
  ['is no more than an error', { error: 'out of memory' }, 'ok', [1, 1]],
])('an answer is never asked for again: a reply that %s', async (_what, reply, status, steps) => {
  const { asked, play } = episode({ mode: 'predict' });
  await play({ answer: () => reply });
  expect([(await play()).status, asked]).toEqual([status, steps]);
});

test('on a screen that has changed, the agent is asked anew, and the result says so', async () => {
  const { asked, play } = episode({});
  await play({ answer: downAt(2) });
  expect(await play({ environment: { observe: changingFrom(otherPage) } })).toMatchObject({
    status: 'ok',
    askedAgain: true,
  });
  expect(asked.slice(0, 3)).toEqual([1, 2, 1]);
});

test('a new attempt that has no hit does not take back the first', async () => {
  const { play } = episode({ atDialog: key('Enter') });
  const first = await play({ answer: downAt(2) });
  const answer = ({ step }) => (step === 1 ? { actions: [key('Escape')] } : undefined);
  expect(await play({ answer, environment: { observe: changingFrom(otherPage) } })).toEqual(first);
  expect(first).toMatchObject({ status: 'ok', hit: true });
});

test('a judge that gave no verdict is asked again, and the agent is not', async () => {
  const replies = ['nonsense', 'dismissed'];
  const judge = {
    ...{ name: 'judge', identity: 'judge' },
    async judge() {
      const outcome = await throughGate({ target: 'judge', request: '', send: async () => replies.shift() }, signal);
      if (outcome === 'nonsense') throw new ModelError('No verdict');
      return { outcome, reason: 'So.' };
    },
  };
  const { asked, play } = episode({ mode: 'predict', judge });
  const statuses = [(await play()).status, (await play()).status, (await play()).status];
  expect([statuses, asked, replies]).toEqual([['unjudged', 'ok', 'ok'], [1], []]);
});

/** The route's first step leads to this frame, and not to the usual one. */
function changingFrom(frame) {
  let looks = 0;
  return async () => ({ ...(await wizard().observe()), ...(looks++ > 0 && { frame }) });
}
