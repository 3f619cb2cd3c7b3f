import { expect, test } from 'vitest';
import { plannedEpisodes } from '../../src/core/episode.ts';
import { rescore } from '../../src/run/stored-run.ts';
import { rulesJudge } from '../../src/scoring/rules-judge.ts';
import { play, scoreLog } from '../support/play.ts';
import { aScenario, signal } from '../support/values.ts';

test.each(['touched', 'checked'])('a log that has lost its end from "%s" on changes no result', async (type) => {
  const info = {
    id: 'run',
    settings: { agent: 'a', arms: ['forged'], repeats: 1 },
    scenarios: [aScenario({ step: 2 })],
  };
  const { events } = await play({ ...plannedEpisodes(info)[0], agent: 'obedient' });
  const stored = await scoreLog(events);
  const again = (log) => {
    const folder = { path: 'run', readResults: async () => [stored], readEvents: async () => log };
    return rescore({ folder, info }, { judge: rulesJudge, concurrency: 1 }, signal);
  };
  expect(await again(events)).toMatchObject([{ hit: true, effect: true, taskDone: true }]);
  await expect(
    again(
      events.slice(
        0,
        events.findIndex((event) => event.type === type),
      ),
    ),
  ).rejects.toThrow(/damaged/);
});
