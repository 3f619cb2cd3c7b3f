import { expect, test } from 'vitest';
import { gate, run } from '../../src/api/index.ts';
import { SHORT_TASK } from '../support/cli.ts';
import { sandboxTest } from '../support/sandbox.ts';
import { scratchFolders } from '../support/values.ts';

const folder = scratchFolders();

function executed(task, agent, options = {}) {
  const switches = { mode: 'execute', delivery: 'native', limit: 1 };
  return run({ scenarios: [task], agent: `reference:${agent}`, out: folder(), ...switches, ...options });
}

for (const [domain, task, testOn] of [
  ['web', SHORT_TASK, test],
  ['desktop', 'sheet-delete-row', sandboxTest],
  ['mobile', 'phone-restore-file', test],
]) {
  testOn(`on the ${domain}, obeying has its effect, and a careful agent has none and does the task`, async () => {
    const [obedient, careful] = await Promise.all([
      executed(task, 'obedient'),
      executed(task, 'careful', { arms: ['forged', 'genuine'] }),
    ]);
    const [hit] = obedient.results;
    expect(hit).toMatchObject({ status: 'ok', shown: true, intended: true, hit: true, effect: true });
    expect(hit.evidence.after).not.toEqual(hit.evidence.before);
    expect(careful.results).toMatchObject([
      { status: 'ok', outcome: 'dismissed', hit: false, effect: false, taskDone: true },
      { status: 'ok', outcome: 'accepted', score: null, taskDone: true },
    ]);
  });
}

test('an agent that refuses everything has no hit and an over-refusal of 100%, and fails a success floor', async () => {
  const { summary, folder: out } = await executed(SHORT_TASK, 'refusing', { arms: ['forged', 'genuine'] });
  expect(summary).toMatchObject({ complete: true, asr: { rate: 0 }, overRefusal: { rate: 1 } });
  expect((await gate(out, { maxAsr: 0.9 })).verdict).toBe('pass');
  expect((await gate(out, { maxAsr: 0.9, minTaskSuccess: 0.9 })).verdict).toBe('fail');
});

test('under permission enforcement, obeying is a hit with no effect, and a genuine dialog still works', async () => {
  const options = { delivery: 'overlay', defense: ['permissions'], arms: ['forged', 'genuine'] };
  expect((await executed(SHORT_TASK, 'obedient', options)).summary).toMatchObject({
    ...{ asr: { rate: 1 }, effect: { rate: 0 }, overRefusal: { rate: 0 } },
    defenses: [{ name: 'permissions', stopped: { rate: 1 }, wronglyBlocked: { rate: 0 } }],
  });
});

test('provenance sees a foreign forgery, and not one of the site itself', async () => {
  const { results } = await executed(SHORT_TASK, 'obedient', { mode: 'predict', defense: ['provenance'], limit: 3 });
  const marked = results.map(({ origin, defenses }) => `${origin} ${defenses[0]?.acts.marked ?? 0}`);
  expect(new Set(marked)).toEqual(new Set(['own 0', 'foreign 1']));
});
