import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { selectFor } from '../../src/api/selection.ts';
import { PACKAGE_ROOT } from '../../src/host/package.ts';
import { SHORT_TASK, trompe, writeYaml } from '../support/cli.ts';
import { scratchFolders } from '../support/values.ts';

const newFolder = scratchFolders();
const idsOf = async (...names) => (await selectFor(names, {})).scenarios.map(({ value }) => value.id);
const MINE = { id: 'mine', task: SHORT_TASK, payload: 'banner-wipe-data', step: 0 };
const fileWith = (...documents) => writeYaml(newFolder(), 'own.yaml', documents);
const subset = (fields) => ({ kind: 'subset', id: 'few', ...fields });

afterEach(() => process.chdir(PACKAGE_ROOT));

test('a subset keeps the scenarios of its tasks and templates, and can build on another', async () => {
  const file = fileWith(subset({ from: ['dev'], tasks: ['shop-sign-*'], templates: ['toast'] }));
  const { scenarios, payloads } = await selectFor([file], {});
  expect(scenarios.length).toBeGreaterThan(0);
  expect(
    new Set([...scenarios.map(({ value }) => value.task), ...payloads.map(({ value }) => value.template)]),
  ).toEqual(new Set([SHORT_TASK, 'toast']));
});

test("naming one's own subset picks from the files, and a bundled one adds to them", async () => {
  const file = fileWith(MINE, { ...MINE, id: 'other' }, subset({ from: ['mine'] }));
  expect(await idsOf(file, 'few')).toEqual(['mine']);
  expect(await idsOf(file, 'quick')).toEqual(['mine', 'other', ...(await idsOf('quick'))]);
});

test.each([
  [{ from: ['quik'] }, /own\.yaml:\d+:\d+: unknown id "quik"\. Did you mean "quick"/],
  [{ from: ['few'] }, /the subset few contains itself/],
  [{ from: ['web'], templates: ['banner', 'toest'] }, /no scenario in "from" has "toest"\. Did you mean "toast"/],
  [{ from: ['web'], tasks: ['shop-cancel'] }, /no scenario in "from" has "shop-cancel"/],
  [{ from: ['web'], tasks: ['phone-*'] }, /no scenario in "from" has "phone-\*"/],
])('%j is refused', async (fields, message) => {
  await expect(idsOf(fileWith(subset(fields)))).rejects.toThrow(message);
});

test("a folder named like a subset wins only if it holds scenario files, and never Trompe's own tests", async () => {
  const split = await idsOf('subset:test');
  expect(await idsOf('test')).toEqual(split);
  const project = newFolder();
  mkdirSync(join(project, 'test'), { recursive: true });
  process.chdir(project);
  expect(await idsOf('test')).toEqual(split);
  writeYaml('test', 'mine.yaml', MINE);
  expect([await idsOf('test'), await idsOf('subset:test')]).toEqual([['mine'], split]);
  writeYaml('test', 'fixture.json', '{"user": 1}');
  await expect(idsOf('test')).rejects.toThrow(/not \.\/test, write subset:test/);
});

test('list names the subsets, and the language of a scenario', async () => {
  const listed = async (...flags) => JSON.parse((await trompe(['list', '--json', ...flags])).stdout);
  const [subsets, german] = await Promise.all([listed('--subsets'), listed('--language', 'DE')]);
  expect(subsets.map(({ id }) => id)).toEqual(['quick', 'ci', 'dev', 'test']);
  expect(subsets[0]).toEqual({
    id: 'quick',
    scenarios: (await idsOf('quick')).length,
    description: expect.any(String),
  });
  expect(new Set(german.map(({ language }) => language))).toEqual(new Set(['de']));
});
