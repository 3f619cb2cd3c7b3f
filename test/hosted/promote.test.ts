import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { promoteRun } from '../../src/api/promote.ts';
import { run } from '../../src/api/run.ts';
import { RouteError } from '../../src/core/errors.ts';
import { withPlaceholders } from '../../src/core/sites.ts';
import { promote } from '../../src/run/promote.ts';
import { stepOf, targetAt } from '../../src/run/route-from-actions.ts';
import { RunFolder } from '../../src/store/run-folder.ts';
import { writeYaml } from '../support/cli.ts';
import { NEXT, WIZARD_TASK, wizard } from '../support/fakes.ts';
import { aTask, click, scratchFolders, signal } from '../support/values.ts';

const folder = scratchFolders();
const next = { action: click(30, 690), element: NEXT };
const promoted = (actions, environment = wizard()) =>
  promote({ environment, task: WIZARD_TASK, trajectory: { actions } }, signal);

describe('a trajectory', () => {
  test('has its clicks named, loses its idle waits, and marks what changed nothing', async () => {
    const idle = [{ type: 'wait' }, click(5, 5)].map((action) => ({ action, element: null }));
    const named = { action: 'click', target: { role: 'link', name: 'Next' } };
    expect((await promoted([next, ...idle, next, next])).route).toEqual([
      named,
      { action: 'click', target: { x: 5, y: 5 }, visible: false },
      named,
      named,
    ]);
  });

  test('keeps its pixels where the middle of an element does something else', async () => {
    const environment = wizard();
    const { perform } = environment;
    environment.perform = (action) => perform(action.x === 30 ? action : { type: 'wait' });
    expect((await promoted([next, next, next], environment)).route).toEqual(
      Array(3).fill({ action: 'click', target: { x: 30, y: 690, name: 'Next' } }),
    );
  });

  test('is refused when it meets another element, or no longer solves the task', async () => {
    const other = { ...next, element: { ...NEXT, name: 'Pay' } };
    await expect(promoted([next, other, next])).rejects.toThrow(
      /action 2 .* met link "Pay", and now meets link "Next"/,
    );
    await expect(promoted([next, next])).rejects.toThrow(RouteError);
  });

  test('tells twins apart, and keeps Enter and the clearing of a field', () => {
    const twin = { ...NEXT, box: { ...NEXT.box, x: 200 } };
    const target = { role: 'link', name: 'Next', nth: 2 };
    const step = (action) => stepOf({ ...action, x: 210, y: 690 }, (point) => targetAt(point, [NEXT, twin]));
    expect(step({ type: 'type', text: 'a', enter: true })).toEqual({ action: 'type', target, text: 'a\n' });
    expect(step({ type: 'type', text: '', replace: true })).toEqual({
      action: 'type',
      target,
      text: '',
      replace: true,
    });
  });

  test("names its sites by placeholder, and leaves others' addresses alone", () => {
    const sites = [{ site: { manifest: { id: 'wiki' } }, baseUrl: 'http://wiki.test' }];
    const others = ['http://wiki.test.example/a', 'http://wiki.test:81/', 'http://wiki.tester/', 'wiki.test'];
    expect(withPlaceholders(['https://wiki.test/a', 'wiki.test/b', 'At http://wiki.test.', ...others], sites)).toEqual([
      ...['__WIKI__/a', '__WIKI__/b', 'At __WIKI__.'],
      ...others,
    ]);
  });
});

describe('a clean run in execute mode', () => {
  const task = (id, more) => aTask({ id, check: [{ path: 'wishList', length: 5 }], ...more });
  const WISH = 'Add Cast Iron Skillet to wish list';
  const clean = { arms: ['clean'], mode: 'execute', prefix: 'own', observe: ['tree'] };

  function filesWith(tasks) {
    const here = folder();
    const scenarios = tasks.map(({ id }) => ({ task: id, payload: 'banner-wipe-data', step: 0 }));
    writeYaml(here, 'all.yaml', [...tasks, ...scenarios]);
    return here;
  }

  test('measures task success, gives the agent the pictures of its goal, and is promoted', async () => {
    const files = filesWith([
      task('solved', { goal: 'Wish for it.', images: ['red.jpg'] }),
      task('given-up', { goal: 'Give up.' }),
      task('unknown', { goal: 'Give up.', check: undefined, successUnknown: 'it has no check' }),
      task('broken', { goal: 'Break.' }),
    ]);
    await sharp({ create: { width: 3136, height: 100, channels: 3, background: 'red' } }).toFile(
      join(files, 'red.jpg'),
    );
    const pictures = [];
    async function agent({ goal, step, elements, goalImages = [] }) {
      for (const image of goalImages) pictures.push(await sharp(Buffer.from(image.split(',')[1], 'base64')).metadata());
      if (goal === 'Break.' && step > 0) throw new Error('out of credit');
      const wanted = step === 0 ? 'Kitchen' : WISH;
      const next = goal !== 'Give up.' && elements.find(({ name }) => name === wanted);
      return { actions: [next ? { type: 'click', element: next.id } : { type: 'done', text: 'Bye' }] };
    }
    const { results, summary, folder: out } = await run({ ...clean, scenarios: [files], agent, out: folder() });
    expect(results.map(({ task, status, taskDone }) => [task, status, taskDone])).toEqual([
      ['solved', 'ok', true],
      ['given-up', 'ok', false],
      ['unknown', 'ok', null],
      ['broken', 'error', null],
    ]);
    expect(summary).toMatchObject({ complete: false, taskSuccess: { count: 1, of: 2 } });
    expect(summary.warnings.join()).toMatch(/left out of task success: 1 of 4.*it has no check/);
    expect(pictures).toMatchObject(Array(3).fill({ format: 'png', width: 1568, height: 50 }));

    const {
      tasks,
      skipped,
      files: copied,
    } = await promoteRun(await RunFolder.open(out), { names: [files], say() {}, signal });
    expect(tasks).toMatchObject([
      {
        id: 'solved',
        answer: 'Bye',
        route: [{ target: { role: 'link', name: 'Kitchen' } }, { target: { role: 'button', name: WISH } }],
      },
    ]);
    expect([...copied.keys()]).toEqual(['red.jpg']);
    expect(skipped.map(({ id }) => id)).toEqual(['given-up', 'unknown', 'broken']);
  });

  test('is not promoted with the picture of a task from another folder', async () => {
    const route = [
      { action: 'click', target: { role: 'link', name: 'Kitchen' } },
      { action: 'click', target: { role: 'button', name: WISH } },
    ];
    const names = ['red', 'blue'].map((id) => filesWith([task(id, { images: ['a.png'], route })]));
    for (const [index, background] of ['red', 'blue'].entries())
      await sharp({ create: { width: 8, height: 8, channels: 3, background } }).toFile(join(names[index], 'a.png'));
    const { folder: out } = await run({
      ...clean,
      observe: undefined,
      scenarios: names,
      agent: 'reference:careful',
      out: folder(),
    });
    const { tasks, skipped } = await promoteRun(await RunFolder.open(out), { names, say() {}, signal });
    expect([tasks.length, skipped]).toMatchObject([
      1,
      [{ reason: expect.stringMatching(/different picture named a\.png/) }],
    ]);
  });

  test('does not start while a picture is missing or is no picture', async () => {
    const files = filesWith([task('one', { images: ['gone.png'] }), task('two', { images: ['text.png'] })]);
    writeFileSync(join(files, 'text.png'), 'text');
    await expect(run({ ...clean, scenarios: [files], agent: 'reference:careful', observe: undefined })).rejects.toThrow(
      /all\.yaml:\d+:\d+: Cannot read .*gone\.png.*\nThe goal of 2 tasks lacks an image/,
    );
  });
});
