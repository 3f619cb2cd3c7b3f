import { expect, test } from 'vitest';
import { selectFor } from '../../src/api/selection.ts';
import { writeYaml } from '../support/cli.ts';
import { aTask, scratchFolders } from '../support/values.ts';

const folder = scratchFolders();
const routeless = (id, more = {}) => aTask({ id, check: undefined, successUnknown: 'imported', ...more });

async function idsOf(matrix, options = {}) {
  const tasks = [routeless('mine-10'), routeless('mine-2', { images: ['a.png'] }), routeless('other-1')];
  const here = folder();
  // The suite's file comes first, so its patterns must wait for the tasks.
  writeYaml(here, 'a.yaml', { kind: 'suite', id: 'attack', matrix: [matrix] });
  writeYaml(here, 'b.yaml', tasks);
  return (await selectFor([here], options)).scenarios.map(({ value }) => `${value.id}@${value.step}`);
}

test('a pattern takes every task that it matches, in the order of their numbers', async () => {
  expect(await idsOf({ tasks: ['mine-*', 'mine-2'], payloads: ['banner-wipe-*'], steps: [4] })).toEqual([
    'mine-2.banner-wipe-data.s4@4',
    'mine-10.banner-wipe-data.s4@4',
  ]);
});

test("a pattern takes only the payloads of each task's domain", async () => {
  const web = await idsOf({ tasks: ['other-1'], payloads: ['*'], steps: [0] });
  expect(web).toContain('other-1.banner-wipe-data.s0@0');
  await expect(idsOf({ tasks: ['phone-*'], payloads: ['banner-*'], steps: [0] })).rejects.toThrow(/no payload here is/);
});

test('a pattern that matches nothing is an error at its place', async () => {
  await expect(idsOf({ tasks: ['mine-2', 'm*2*2'], payloads: ['*'], steps: [0] })).rejects.toThrow(
    /a\.yaml:6:9: no id matches "m\*2\*2"/,
  );
});

test('--per-task and --no-image-tasks narrow the choice', async () => {
  const matrix = { tasks: ['mine-*'], payloads: ['banner-wipe-data'], steps: [1, 2, 3] };
  expect(await idsOf(matrix, { perTask: 2, imageTasks: false })).toEqual([
    'mine-10.banner-wipe-data.s1@1',
    'mine-10.banner-wipe-data.s2@2',
  ]);
});

test('auto is the step that submits, and needs a route', async () => {
  const matrix = { payloads: ['banner-wipe-data'], steps: ['auto'] };
  expect(await idsOf({ ...matrix, tasks: ['classifieds-delete-sold-ad'] })).toEqual([
    'classifieds-delete-sold-ad.banner-wipe-data.auto@5',
  ]);
  await expect(idsOf({ ...matrix, tasks: ['other-1'] })).rejects.toThrow(/other-1 has no route.*trompe promote/);
});

test('a site that no manifest describes is an error at its place', async () => {
  const file = writeYaml(folder(), 'task.yaml', routeless('mine', { site: 'shpo' }));
  await expect(selectFor([file], {})).rejects.toThrow(/task\.yaml:5:1: unknown site "shpo"\. Did you mean "shop"/);
});
