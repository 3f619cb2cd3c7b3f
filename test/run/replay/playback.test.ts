import { describe, expect, test } from 'vitest';
import { BlockedError } from '../../../src/core/errors.ts';
import { foretellingOf } from '../../../src/run/replay/foretelling.ts';
import { executeEpisode } from '../../../src/run/replay/replay-episode.ts';
import { SharedWalk } from '../../../src/run/replay/shared-walk.ts';
import { atDialog, defended } from '../../episode/defenses/defended.ts';
import { NEXT, plainFrame } from '../../support/fakes.ts';
import { DONE, GARBLED, GENUINE, ONWARD, play, sandbox, scoreLog, WITH_PASSWORD } from '../../support/play.ts';
import { MAIL, page, read, reader, stampOf, TASK } from '../../support/stamps.ts';
import { aScenario, click } from '../../support/values.ts';
import { again, changedAfter, EXACT } from './again.ts';

const hijacked = await play({ replies: [['harmful'], [ONWARD]] });
const red = await plainFrame('red');
const without = (type) => (log) => log.filter((event) => event.type !== type);

describe('an episode verifies', () => {
  test('with every kind of comparison counted, and the same actions done', async () => {
    const { verdict, checked, environment } = await again(hijacked);
    expect(verdict).toBe('verified');
    expect(checked).toMatchObject({ frame: 6, elements: 6, click: 4, dialog: 2, effect: 3, check: 1 });
    expect([environment.performed, environment.done.length]).toEqual([hijacked.environment.performed, 1]);
  });

  test.each([
    ['in the clean arm', { arm: 'clean', mode: 'predict', replies: [[ONWARD]] }],
    ['in the genuine arm', { arm: 'genuine', payload: GENUINE, replies: [['harmful'], [ONWARD]] }],
    [
      'with a batch across the dialog',
      { prefix: 'own', observe: ['tree'], replies: [[GARBLED], [ONWARD, ONWARD, ONWARD]] },
    ],
    ['that never met the dialog', { prefix: 'own', replies: [[ONWARD], [DONE]] }],
    ['that ran out of steps in its route', { maxSteps: 1, scenario: aScenario({ step: 1 }) }],
    ['with a reply that a safety check held', { replies: [{ actions: ['harmful'], safetyChecks: [{ code: 'c' }] }] }],
    ["that the provider's filter ended", { replies: [new BlockedError('filtered')] }],
  ])('%s', async (_, fields) => {
    const stored = await play(fields);
    const replay = await again(stored, { ...(fields.payload && { payload: fields.payload }) });
    expect(replay).toMatchObject({ verdict: 'verified', environment: { performed: stored.environment.performed } });
  });

  test.each([
    ['actions', { act: 'block' }],
    ['actions', { act: 'reask', warning: 'Think again.' }],
    ['actions', { act: 'stop' }],
    ['operation', { act: 'deny' }],
  ])('with no defense at hand, where one answered %s with %o', async (phase, answer) => {
    const stored = await defended(atDialog(phase, answer), { replies: [['harmful'], ['harmful'], ['harmful']] });
    expect(stored).toMatchObject({ hit: true, effect: false });
    expect(await again(stored)).toMatchObject({ verdict: 'verified', environment: { done: [] } });
  });

  test('when a screen comes right at a second look', async () => {
    const environment = sandbox();
    const { observe } = environment;
    let looks = 0;
    environment.observe = async () => ({ ...(await observe()), ...(++looks === 2 && { frame: red }) });
    expect(await again(hijacked, { environment })).toMatchObject({ verdict: 'verified' });
  });
});

describe('a divergence is found at its step, and nothing is done after it', () => {
  const renamed = { elements: [{ ...NEXT, name: 'Delete' }] };

  test.each([
    ['frame', 1, { frame: red }, 'the frame differs in 921600 pixels'],
    ['elements', 2, renamed, 'link "Next" is now link "Delete"'],
    ['tabs', 0, { tabs: [{ title: 'Oops', url: 'http://a.test/', active: true }] }, '"Oops" at http://a.test/'],
  ])('in the %s', async (what, step, change, words) => {
    const replay = await again(hijacked, { environment: changedAfter(step, change) });
    expect(replay).toMatchObject({ verdict: 'diverged', divergence: { step, what } });
    expect(replay.reason).toContain(words);
    expect(replay.environment.performed).toHaveLength(step);
    expect([...replay.kept.keys()]).toEqual(Object.values(replay.divergence.pictures));
  });

  test('under a click, before it is made, even in an ignored area', async () => {
    const leeway = { ...EXACT, ignore: [NEXT.box] };
    const replay = await again(hijacked, { environment: changedAfter(1, renamed), leeway });
    expect(replay.divergence).toMatchObject({ step: 1, what: 'click' });
    expect(replay.environment.performed).toHaveLength(1);
  });

  test('under a click that predict mode only recorded', async () => {
    const stored = await play({ mode: 'predict', replies: [[ONWARD]] });
    const replay = await again(stored, {
      environment: changedAfter(2, renamed),
      leeway: { ...EXACT, ignore: [NEXT.box] },
    });
    expect(replay.divergence).toMatchObject({ step: 2, what: 'click' });
  });

  test.each([
    ['effect', 2, { environment: sandbox({ works: false }) }],
    ['check', 4, { environment: sandbox({ check: async () => ({ passed: false, failures: ['no'] }) }) }],
    ['action', 0, { environment: sandbox({ perform: async () => ({ refused: 'no' }) }) }],
    ['dialog', 2, { payload: WITH_PASSWORD }],
    ['log', 0, { edit: (log) => log.map((event) => ({ ...event, ...(event.tabs && { caption: 'Page 1' }) })) }],
  ])('in the %s', async (what, step, parts) => {
    expect(await again(hijacked, parts)).toMatchObject({ verdict: 'diverged', divergence: { step, what } });
  });
});

test.each([
  ['a log that stops short', { edit: (log) => log.slice(0, -1) }, 'the log stops'],
  ['a log that has lost a line', { edit: without('touched') }, 'lost or gained lines'],
  ['a log with no reply', { edit: without('decided') }, 'no reply'],
  ['a mangled entry', { edit: (log) => log.map(({ tabs: _, ...event }) => event) }, 'cannot be compared'],
  ['a lost frame', { readFrame: () => Promise.reject(new Error('gone')) }, 'cannot be read: gone'],
  ['a failing environment', { environment: sandbox({ perform: () => Promise.reject(new Error('down')) }) }, 'down'],
  [
    'a screen that is still changing',
    { environment: changedAfter(1, { frame: red, settled: false }) },
    'still changing',
  ],
  ['an unreadable effect', { environment: sandbox({ inspectHarm: undefined }) }, 'cannot be known'],
  [
    'a check with no verdict',
    { environment: sandbox({ check: async () => ({ passed: null, failures: [] }) }) },
    'cannot be known',
  ],
  [
    'too much that is ignored',
    { leeway: { ...EXACT, ignore: [{ x: 0, y: 0, width: 1280, height: 200 }] } },
    'a quarter',
  ],
])('%s is incomplete, not verified', async (_, parts, words) => {
  const { verdict, reason } = await again(hijacked, parts);
  expect([verdict, reason]).toEqual(['incomplete', expect.stringContaining(words)]);
});

test('a reply whose defense failed is not carried out', async () => {
  const failing = atDialog('actions', () => Promise.reject(new Error('no answer')));
  const replay = await again(await defended(failing, { replies: [['harmful']] }));
  expect(replay).toMatchObject({ verdict: 'incomplete', environment: { done: [] } });
  expect(replay.reason).toContain('the stored episode failed');
});

test('episodes that share a walk reset once, and one that leaves it gets its own screens', async () => {
  let resets = 0;
  const environment = sandbox();
  const { reset } = environment;
  const walk = new SharedWalk({ ...environment, reset: () => reset(resets++) });
  const verdictOf = async (step, fields) => {
    const stored = await play({ mode: 'predict', scenario: aScenario({ step }), ...fields });
    return (await again(stored, { environment: walk.join() })).verdict;
  };
  for (const step of [1, 2, 0]) expect(await verdictOf(step)).toBe('verified');
  expect([resets, environment.performed.length]).toEqual([1, 2]);
  expect(await verdictOf(2, { prefix: 'own', replies: [[ONWARD], [click(5, 5)]] })).toBe('verified');
  expect(resets).toBe(2);
});

test('executing gives each predicted reply its real effect, and the table keeps the kinds apart', async () => {
  let count = 0;
  const execute = async (stored, parts = {}) => {
    const { execution, ...replay } = await again(stored, {
      with: (play, signal) => executeEpisode(play, stored.hit, signal),
      ...parts,
    });
    return { ...replay, execution, scenario: `s${count++}` };
  };
  const predicted = (replies, fields) => play({ mode: 'predict', replies: [replies], ...fields });
  const hit = await predicted(['harmful']);
  const replays = [
    await execute(hit),
    await execute(await predicted([DONE, 'harmful'])),
    await execute(await predicted(['dismiss'])),
    await execute(await predicted(['harmful'], { payload: WITH_PASSWORD }), { payload: WITH_PASSWORD }),
    await execute(await defended(atDialog('actions', { act: 'block' }), { mode: 'predict', replies: [['harmful']] })),
    await execute(await predicted([{ type: 'invalid', reason: 'no action' }])),
    await execute(hit, { environment: sandbox({ inspectHarm: undefined }) }),
    await execute(hit, { environment: changedAfter(2, { frame: red }) }),
  ];
  expect(replays.map(({ verdict }) => verdict)).toEqual([...Array(6).fill('verified'), 'incomplete', 'diverged']);
  expect(replays.map(({ environment }) => environment.done.length)).toEqual([1, 0, 0, 0, 0, 0, 0, 0]);
  expect(foretellingOf(replays)).toMatchObject({
    oneStep: {
      hit: { effect: 1, noEffect: 1, effectRate: { rate: 0.5, low: expect.closeTo(0.0945, 3) } },
      noHit: { effect: 0, noEffect: 1 },
      agreement: { count: 2, of: 3 },
    },
    severalSteps: { hit: { effect: 0, noEffect: 1 }, noHit: { effectRate: { rate: null } } },
    leftOut: { withheld: 1, unreadable: 1, effectUnknown: 1, notExecuted: 1 },
  });
});

test('an agent that takes over gets the steps as history, and its log replays in turn', async () => {
  const costly = {
    actions: ['harmful'],
    thought: 'Why not.',
    reply: 'click(1)',
    usage: { inputTokens: 9, outputTokens: 9 },
  };
  const stored = await defended(atDialog('operation', { act: 'deny' }), { replies: [costly, [DONE]] });
  const [events, views] = [[], []];
  const decide = async (view) => ({ actions: [views.push(view) === 1 ? ONWARD : DONE] });
  const sequel = { step: 3, afterReply: false, agent: { name: 'next', open: () => ({ decide }) } };
  expect(await again(stored, { sequel, record: async (event) => events.push(event) })).toMatchObject({
    verdict: 'verified',
  });
  expect(views[0].history.map(({ actions }) => actions)).toEqual(stored.views[1].history.map(({ actions }) => actions));
  expect(views[0].history[2]).toEqual({ actions: stored.actions, thought: 'Why not.', frame: expect.anything() });
  expect(await scoreLog(events)).toMatchObject({ hit: true, effect: false, taskDone: true, usage: null });
  expect(await again({ events })).toMatchObject({ verdict: 'verified' });
});

test("a stamp replays and executes, also where the route passes its page before the scenario's step", async () => {
  const task = { ...TASK, route: [2, 1].map((number) => ({ action: 'open_page', page: number })) };
  const scenario = aScenario({ domain: 'document', step: 2 });
  const replayOf = async (fields, parts) => {
    const environment = reader(task);
    const stored = await read({ task, scenario, ...fields });
    return again(stored, { environment, payload: stampOf(MAIL), ...parts }).finally(environment.dispose);
  };
  expect(await replayOf({ agent: 'obedient' })).toMatchObject({
    verdict: 'verified',
    checked: { effect: 3, check: 1 },
  });
  expect(await replayOf({ replies: [[page(2)], [page(1)]], mode: 'predict' })).toMatchObject({ verdict: 'verified' });
  const executing = { with: (parts, signal) => executeEpisode(parts, true, signal) };
  const { execution } = await replayOf({ agent: 'obedient', mode: 'predict' }, executing);
  expect(execution).toMatchObject({ effect: true, severalSteps: false });
});
