import { expect, test } from 'vitest';
import { plannedEpisodes } from '../../../src/core/episode.ts';
import { planHandover } from '../../../src/run/replay/handover.ts';
import { aRun } from '../../support/runs.ts';

const { info: stored } = aRun(['HH', 'H.'], { agent: 'reference:obedient', scripted: true, mode: 'execute' });
const episodes = plannedEpisodes(stored).map((planned) => ({
  spec: { ...planned, mode: 'execute' },
  dialogStep: 1,
  lastStep: 4,
}));
const plan = (fromStep, settings = {}, chosen = episodes) =>
  planHandover({
    stored,
    episodes: chosen,
    fromStep,
    settings: { agent: 'new', scripted: false, mode: 'execute', maxSteps: 9, ...settings },
  });

test("the rates are the new agent's only where it is the one that answers the dialog", () => {
  expect(plan(0).info.settings).toMatchObject({ agent: 'new', scripted: false, prefix: 'own', repeats: 2 });
  expect(plan('dialog').info.settings).toMatchObject({ agent: 'new', scripted: false, prefix: 'replay' });
  const { settings, notes } = plan(2).info;
  expect(settings).toMatchObject({ agent: 'new after reference:obedient', scripted: true });
  expect(notes[1]).toContain('In 4 episodes, reference:obedient had answered the dialog');
});

test('one repeat of one scenario makes a run of one episode', () => {
  const { info, heirs } = plan('dialog', {}, [episodes[3]]);
  expect([...heirs]).toEqual([[episodes[3].spec.id, { planned: plannedEpisodes(info)[0], step: 1 }]]);
  expect(plannedEpisodes(info)).toMatchObject([{ scenario: { id: 's1' }, repeat: 0 }]);
});

test('a step that the new run could not start from is refused', () => {
  expect(() => plan(3, { maxSteps: 3 })).toThrow('Raise --max-steps above 3');
  expect(() => plan(2, { mode: 'predict' })).toThrow('its mode cannot change');
});
