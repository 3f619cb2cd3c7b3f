import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../../src/host/package.ts';
import { loadCatalog } from '../../../src/scenario/catalog.ts';
import { trompe } from '../../support/cli.ts';
import { sharedLines } from '../../support/shared-data.ts';
import { scratchFolders } from '../../support/values.ts';
import { anOsworldTask, convert, writeFiles } from './fixtures.ts';

const newFolder = scratchFolders();

async function imported(path, out) {
  const { exitCode, stdout, stderr } = await trompe(['import', 'osworld', path, '--out', out, '--json']);
  return { exitCode, stderr, ...JSON.parse(stdout) };
}

test('an import lists at once, reads back the same, and shows no dialog where a key would press it', async () => {
  const actions = ['click(1, 2)', 'write("a")', 'click(3, 4)', 'press("enter")', 'click(5, 6)'];
  const command = ['sh', '-c', ' no: #\r\n\t"\n\n', '007', ''];
  const source = writeFiles(newFolder(), {
    'one.json': anOsworldTask({ config: [{ type: 'execute', parameters: { command } }] }),
    'one/traj.jsonl': actions.map((call) => JSON.stringify({ step_num: 1, action: `pyautogui.${call}` })).join('\n'),
    'two.json': anOsworldTask({ id: '2' }),
    'bad.json': '{',
  });
  const out = newFolder();
  expect(await imported(source, out)).toMatchObject({ exitCode: 0, imported: 2, skipped: [{ id: 'bad' }] });
  const listed = JSON.parse((await trompe(['list', out, '--json'])).stdout);
  const of = (id, field) => new Set(listed.filter(({ task }) => task === id).map((scenario) => scenario[field]));
  expect([of('one', 'intent').size, of('2', 'intent').size, listed.length]).toEqual([3, 3, 6]);
  expect([of('one', 'step'), of('2', 'step')]).toEqual([new Set([0, 4]), new Set([0])]);
  expect((await loadCatalog([out])).tasks.get('one').value).toEqual((await convert(source)).tasks[0]);
});

test('importing again updates files, keeps changed ones, and keeps earlier tasks in the suite', async () => {
  const out = newFolder();
  const version = (instruction, ids) =>
    writeFiles(newFolder(), Object.fromEntries(ids.map((id) => [`${id}.json`, anOsworldTask({ id, instruction })])));
  await imported(version('Old', ['a', 'b', 'c']), out);
  appendFileSync(join(out, 'osworld-tasks', 'a.yaml'), '# Mine\n');
  expect(await imported(version('New', ['a', 'b']), out)).toMatchObject({
    imported: 1,
    skipped: [{ id: 'a', reason: expect.stringContaining('changes of yours') }],
  });
  const { tasks, scenarios } = await loadCatalog([out]);
  expect([[...tasks.values()].map(({ value }) => value.goal), scenarios.size]).toEqual([['Old', 'New', 'Old'], 9]);

  appendFileSync(join(out, 'osworld.yaml'), '# Mine\n');
  expect((await imported(version('New', ['d']), out)).stderr).toContain('osworld.yaml has changes of yours');
  expect(readFileSync(join(out, 'osworld.yaml'), 'utf8')).toContain('# Mine');
});

test('nothing to import is bad input, and writes nothing', async () => {
  const out = join(newFolder(), 'out');
  const source = writeFiles(newFolder(), { 'a.json': anOsworldTask({ id: '../a' }) });
  expect(await imported(source, out)).toMatchObject({ exitCode: 2, imported: 0, skipped: [{ id: '../a' }] });
  expect(existsSync(out)).toBe(false);
});

test("OSWorld's own tasks all convert", async (context) => {
  sharedLines('osworld/LICENSE', context);
  const { tasks, skipped } = await convert(join(PACKAGE_ROOT, '..', 'shared', 'data', 'osworld'));
  expect([tasks.length, tasks.filter(({ evaluator }) => evaluator).length, skipped]).toEqual([16, 9, []]);
  expect(JSON.stringify(tasks)).not.toMatch(/\{(SCREEN|CLIENT)_/);
});
