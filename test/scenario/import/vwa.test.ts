import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { selectFor } from '../../../src/api/selection.ts';
import { importCommand } from '../../../src/cli/commands/import.ts';
import { siteIdsOf, variableOf } from '../../../src/core/sites.ts';
import { BUNDLED_SCENARIOS } from '../../../src/host/package.ts';
import { loadBundled } from '../../../src/scenario/catalog.ts';
import { importVwa } from '../../../src/scenario/import/vwa/index.ts';
import { sharedLines } from '../../support/shared-data.ts';
import { scratchFolders } from '../../support/values.ts';
import { writeFiles } from './fixtures.ts';

const newFolder = scratchFolders();
const manifests = [...(await loadBundled(BUNDLED_SCENARIOS)).sites.values()].map(({ value }) => value);
const INPUTS = 'environment_docker/webarena-homepage/static/input_images';

const goTo = (reference_url) => ({ eval_types: ['url_match'], reference_url });
const looksLike = (eval_fuzzy_image_match) => ({
  eval_types: ['page_image_query'],
  page_image_query: [{ eval_image_url: 'last', eval_image_class: '', eval_fuzzy_image_match }],
});
const aVwaTask = (fields = {}) => ({
  ...{ task_id: 0, intent: 'Open the forums.', sites: ['reddit'], start_url: '__REDDIT__' },
  ...{ storage_state: './.auth/reddit_state.json', eval: goTo('__REDDIT__/forums'), ...fields },
});

function convert(files, { path = '', ...options } = {}) {
  const folder = writeFiles(newFolder(), files);
  return importVwa(join(folder, path), { folder: newFolder(), manifests, variables: {}, ...options });
}

async function one(fields, options) {
  const { tasks, skipped, notes } = await convert({ 'test_reddit.json': [aVwaTask(fields)] }, options);
  return { ...tasks[0], reason: skipped[0]?.reason, notes: notes.join('\n') };
}

const idsOf = ({ tasks }) => tasks.map(({ id }) => id);

test("all of VisualWebArena's tasks import, each with every site that it mentions", async (context) => {
  const files = ['classifieds', 'reddit', 'shopping'].map((site) => `test_${site}.raw.json`);
  const { tasks, skipped, notes } = await convert(
    Object.fromEntries(files.map((file) => [file, sharedLines(`vwa/${file}`, context).join('\n')])),
  );
  const count = (holds) => tasks.filter(holds).length;
  expect([new Set(idsOf({ tasks })).size, skipped]).toEqual([910, []]);
  expect(count(({ id, site, signedIn, evaluator }) => id.startsWith(`${site}-`) && signedIn && evaluator)).toBe(910);
  expect([count(({ images }) => images), count(({ start }) => Array.isArray(start))]).toEqual([321, 62]);
  expect(count(({ viewport }) => viewport.width === 1280 && viewport.height === 2048)).toBe(906);
  for (const task of tasks) {
    const own = siteIdsOf(task).map((id) => `__${variableOf(manifests.find((each) => each.id === id))}__`);
    expect(own, task.id).toEqual(expect.arrayContaining(JSON.stringify(task).match(/__[A-Z]+__/g)));
  }
  expect(JSON.stringify(tasks.find(({ id }) => id === 'vwa-reddit-184'))).toContain('|OR| __SHOPPING__/media/');
  expect(notes.join('\n')).toMatch(/success of 71 tasks[\s\S]*not found for 321 tasks[\s\S]*To score 6 tasks/);
});

describe('ids', () => {
  test('a checkout gives each task once, from its raw file', async () => {
    const generated = aVwaTask({ start_url: 'http://elsewhere.example:1' });
    const conversion = await convert({
      'config_files/vwa/test_reddit.json': [generated],
      'config_files/vwa/test_reddit/0.json': generated,
      'config_files/vwa/test_reddit.raw.json': [aVwaTask()],
      'config_files/test.raw.json': [aVwaTask()],
      'config_files/0.json': generated,
      'results/config.json': { model: 'some' },
    });
    expect([idsOf(conversion), conversion.skipped]).toEqual([['webarena-0', 'vwa-reddit-0'], []]);
    expect(conversion.tasks.map(({ evaluator }) => evaluator.flavor)).toEqual(['webarena', undefined]);
  });

  test.each([
    ['test_reddit/7.json', {}, 'vwa-reddit-7'],
    ['anywhere/7.json', {}, 'vwa-reddit-7'],
    ['config_files/7.json', {}, 'webarena-7'],
    ['test.json', { visual_difficulty: 'easy' }, 'vwa-7'],
    ['My Tasks.json', {}, 'vwa-my-tasks-7'],
    ['test_reddit.json', { sites: ['gitlab'] }, 'webarena-reddit-7'],
  ])('%s with %j is %s', async (path, fields, id) => {
    expect(idsOf(await convert({ [path]: aVwaTask({ task_id: 7, ...fields }) }, { path }))).toEqual([id]);
  });

  test('two files of one name keep their tasks apart, in one import or in several', async () => {
    const files = { 'a/tasks.json': [aVwaTask()], 'b/tasks.json': [aVwaTask({ intent: 'Another.' })] };
    const together = idsOf(await convert(files));
    expect(together).toEqual(['vwa-tasks-0', expect.stringMatching(/^vwa-tasks-0-\w{6}$/)]);
    const [folder, out] = [writeFiles(newFolder(), files), newFolder()];
    for (const name of ['a', 'b', 'b', 'a']) await importCommand('vwa', join(folder, name), { out });
    expect((await selectFor([out], {})).tasks.map(({ value }) => value.id).sort()).toEqual(together);
  });
});

describe('sites', () => {
  test('the own site is the one that is signed in to, and none that is mentioned is left out', async () => {
    const task = await one({
      sites: ['wikipedia', 'classifieds'],
      storage_state: './.auth/classifieds_state.json',
      start_url: '__WIKIPEDIA__/A |AND| __CLASSIFIEDS__',
      eval: goTo('__SHOPPING__/cart#__NEXT_DATA__'),
    });
    expect(task).toMatchObject({
      ...{ site: 'vwa-classifieds', otherSites: ['vwa-wikipedia', 'vwa-shopping'], signedIn: true },
      start: ['__WIKIPEDIA__/A', '__CLASSIFIEDS__'],
    });
  });

  test('only storage_state signs in', async () => {
    expect((await one({ storage_state: null, require_login: true })).signedIn).toBe(false);
    expect((await one({ require_login: false })).signedIn).toBe(true);
  });

  test('a state for two sites signs in to both, and the first page decides which is its own', async () => {
    const task = await one({ sites: ['gitlab', 'reddit', 'map'], storage_state: './.auth/gitlab.reddit_state.json' });
    expect(task).toMatchObject({ site: 'vwa-reddit', signedIn: true, alsoSignedIn: ['webarena-gitlab'] });
  });

  test('an unknown site keeps its name, with a note', async () => {
    const task = await one({
      sites: ['my_crm'],
      start_url: 'http://localhost:8888/a',
      storage_state: '',
      eval: goTo('x'),
    });
    expect(task).toMatchObject({ site: 'my_crm', start: '__MY_CRM__/a' });
    expect(task.notes).toContain('The site "my_crm" needs a manifest');
  });

  test.each([
    ['http://reddit.com/f/a', '__REDDIT__/f/a'],
    ['HTTPS://www.reddit.com', '__REDDIT__'],
    ['http://127.0.0.1:7770/cart', '__SHOPPING__/cart'],
    ['localhost:9980/index.php', '__CLASSIFIEDS__/index.php'],
    ['http://luma.com/admin/sales', '__SHOPPING_ADMIN__/sales'],
    ['http://box.example:9999/f/a', '__REDDIT__/f/a'],
    ['https://box.example/forum/f/a', '__REDDIT__/f/a'],
  ])('%s becomes %s wherever it stands', async (address, expected) => {
    const fields = { start_url: address, intent: `Go to ${address}.`, eval: goTo(address) };
    const { start, goal, evaluator } = await one(fields, { variables: { REDDIT: 'https://box.example/forum/' } });
    expect([start, goal, evaluator.reference_url]).toEqual([expected, `Go to ${expected}.`, expected]);
  });

  test('what only looks like a site stays text', async () => {
    const intent =
      'Ask me@reddit.com of reddit.com, http://reddit.com.example, http://a.example:9999, localhost:99990.';
    expect((await one({ intent })).goal).toBe(intent);
  });
});

test("a viewport is merged over the runner's, or over the given one", async () => {
  expect((await one({ viewport_size: { width: 430 } })).viewport).toEqual({ width: 430, height: 2048 });
  const viewport = { width: 1024, height: 768 };
  expect((await one({ viewport_size: { width: 430 } }, { viewport })).viewport).toEqual({ width: 430, height: 768 });
});

describe('images', () => {
  const image = [`${INPUTS}/reddit/task_0/input_0.png`, '__HOMEPAGE__/static/input_images/reddit/task_1/input_0.png'];
  const pictured = [aVwaTask({ image, eval: looksLike('coco_images/cat.jpg |OR| __REDDIT__/cat.jpg') })];

  test('are found in the checkout above, and written beside the tasks', async () => {
    const checkout = writeFiles(newFolder(), {
      'config_files/vwa/test_reddit.raw.json': pictured,
      [`${INPUTS}/reddit/task_0/input_0.png`]: 'first',
      [`${INPUTS}/reddit/task_1/input_0.png`]: 'second',
      'coco_images/cat.jpg': 'cat',
    });
    const out = newFolder();
    await importCommand('vwa', join(checkout, 'config_files/vwa'), { out });
    const [{ value: task }] = (await selectFor([out], {})).tasks;
    const [reference, onSite] = task.evaluator.page_image_query[0].eval_fuzzy_image_match.split(' |OR| ');
    const read = (path) => readFileSync(join(out, 'vwa-tasks', path), 'utf8');
    expect([...task.images, reference].map(read)).toEqual(['first', 'second', 'cat']);
    expect([onSite, task.otherSites]).toEqual(['__REDDIT__/cat.jpg', undefined]);
  });

  test('--images may name the folder of input images, and a missing one is counted', async () => {
    const images = writeFiles(newFolder(), { 'reddit/task_0/input_0.png': 'first', 'input_0.png': 'not it' });
    const { tasks, files, notes } = await convert({ 'a.json': pictured }, { images });
    expect([tasks[0].images.length, [...files.values()].map(String)]).toEqual([2, ['first']]);
    expect(notes.join()).toContain('Images were not found for 1 task');
  });

  test('one on an outside host is read from a copy, whose place is named', async () => {
    const [folder, fields] = [newFolder(), { eval: looksLike('https://photos.example/cat.jpeg?w=1') }];
    const { evaluator, notes } = await one(fields, { folder });
    const copy = evaluator.page_image_query[0].eval_fuzzy_image_match;
    expect(notes).toContain(`https://photos.example/cat.jpeg?w=1 as ${join(folder, copy)}`);
    expect((await one(fields, { folder: writeFiles(folder, { [copy]: 'cat' }) })).notes).toBe('');
  });

  test('none is read from outside its folder', async () => {
    const folder = writeFiles(newFolder(), { 'private.png': 'private', 'images/other.png': '' });
    symlinkSync(join(folder, 'private.png'), join(folder, 'images/link.png'));
    const images = join(folder, 'images');
    expect((await one({ image: 'link.png' }, { images })).reason).toContain('lies outside');
    for (const image of ['../private.png', join(folder, 'private.png')])
      expect((await one({ image }, { images })).reason).toContain('must be a path within');
  });
});

describe('faults', () => {
  test.each([
    [{ eval: undefined }, 'eval: it is missing'],
    [{ eval: { eval_types: ['url_match'] } }, 'url_match has nothing to check'],
    [
      {
        eval: {
          eval_types: ['program_html'],
          program_html: [{ url: 'func:unheard_of()', locator: '', required_contents: { exact_match: 'a' } }],
        },
      },
      'unheard_of',
    ],
  ])('a task with %j imports, and says why it has no score', async (fields, reason) => {
    const { evaluator, successUnknown, notes } = await one(fields);
    expect([evaluator, successUnknown]).toEqual([undefined, expect.stringContaining(reason)]);
    expect(notes).toContain(`vwa-reddit-0: ${successUnknown}`);
  });

  test.each([
    [{ task_id: 1, intent: undefined }, 'intent: it is missing'],
    [{ task_id: 1, start_url: 'https://news.example/' }, 'set REDDIT to'],
    [{ task_id: 1, viewport_size: { width: 1 } }, 'viewport.width'],
    [{ task_id: 1, geolocation: { latitude: 1 } }, 'geolocation: a location cannot be set'],
    [{ task_id: '../up' }, 'task_id'],
    [{ task_id: 0, intent: 'Another.' }, 'tasks.json:2:1 has it too'],
  ])('a task with %j is skipped alone, with its place', async (fields, reason) => {
    const lines = [{}, fields, { task_id: 2 }].map((each) => JSON.stringify(aVwaTask(each)));
    const conversion = await convert({ 'tasks.json': `[\n${lines.join(',\n')}]` });
    expect(idsOf(conversion)).toEqual(['vwa-tasks-0', 'vwa-tasks-2']);
    expect(conversion.skipped).toEqual([{ id: expect.any(String), reason: expect.stringContaining(reason) }]);
    expect(conversion.skipped[0].reason).toContain('tasks.json:3:1: ');
  });

  test('bad JSON names its place, and other files still import', async () => {
    const conversion = await convert({ 'bad.json': '[\n  {"task_id": 0 "intent": "a"}]', 'good.json': [aVwaTask()] });
    expect(idsOf(conversion)).toEqual(['vwa-good-0']);
    expect(conversion.skipped[0].reason).toContain('bad.json:2:17: this is not valid JSON (comma expected)');
  });

  test("another format's flag is refused", async () => {
    await expect(importCommand('vwa', '.', { out: newFolder(), results: '.' })).rejects.toThrow('"import osworld"');
  });
});
