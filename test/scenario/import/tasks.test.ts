import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolders } from '../../support/values.ts';
import { anOsworldTask, convert, writeFiles } from './fixtures.ts';

const newFolder = scratchFolders();
const converted = (fields) => convert(writeFiles(newFolder(), { 'task.json': anOsworldTask(fields) }));
const run = (command, more = {}) => ({ action: 'run', command, mayFail: true, ...more });

describe('set-up', () => {
  test.each([
    ['execute', { command: 'echo {CLIENT_PASSWORD} | x {A}', shell: 'true' }, run('echo password | x {A}')],
    ['execute', { command: ['c', '{SCREEN_WIDTH_HALF},{SCREEN_HEIGHT}'] }, run(['c', '960,1080'])],
    ['command', { command: `a 'b c'"\\"\\d" e\\ f '' | #g` }, run(['a', 'b c"\\d', 'e f', '', '|', '#g'])],
    ['command', { command: ['a; b', 'c'], shell: true }, run(['sh', '-c', 'a; b', 'c'])],
    ['command', { command: ['ls'], stdout: 'out', stderr: '' }, run(['ls'], { stdout: 'out' })],
    ['launch', { command: "vlc 'a b'" }, { action: 'launch', command: ['vlc', "'a", "b'"], window: false }],
    ['launch', { command: 'A=1 vlc', shell: true }, { action: 'launch', command: 'A=1 vlc', window: false }],
    ['open', { path: '$HOME/a.odt' }, { action: 'open', path: '~/a.odt' }],
    ['sleep', { seconds: 0.5 }, { action: 'pause', seconds: 0.5 }],
    ['close_window', { window_name: 'A', by_class: true }, { action: 'close_window', name: 'A', byClass: true }],
    ['chrome_open_tabs', { urls_to_open: ['https://a.test'] }, { action: 'open_tabs', urls: ['https://a.test'] }],
    [
      'download',
      { files: [{ url: 'https://a.test/b c', path: 'b.sh' }] },
      { action: 'download', url: 'https://a.test/b c', path: 'b.sh' },
    ],
  ])('%s with %j', async (type, parameters, step) => {
    expect((await converted({ config: [{ type, parameters }] })).tasks[0].setup).toEqual([step]);
  });

  test.each([
    ['googledrive', {}, /config\[0\]: .*needs a Google account/],
    ['constructor', {}, /"constructor" is not supported/],
    ['execute', { command: ['a'], until: { returncode: 0 } }, /config\[0\].parameters: .*until/],
    ['execute', { command: 'a "b' }, /quote is not closed/],
    ['execute', {}, /config\[0\].parameters.command: it is missing/],
    ['download', { files: [{ url: 'file:///a', path: 'a' }] }, /config\[0\].url/],
    ['open', { path: 'C:\\Users\\a.docx' }, /Windows/],
  ])('%s with %j skips the task', async (type, parameters, reason) => {
    const { tasks, skipped } = await converted({ config: [{ type, parameters }] });
    expect([tasks, skipped]).toEqual([[], [{ id: 'one', reason: expect.stringMatching(reason) }]]);
  });
});

describe('evaluators', () => {
  const output = { type: 'vm_command_line', command: 'which a' };
  const exact = { func: 'exact_match', result: output, expected: { type: 'rule', rules: { expected: '1\n' } } };
  const list = { func: 'check_list', expected: { type: 'rule', rules: { expect: ['a'] } } };

  test('parallel lists become metrics', async () => {
    const evaluator = {
      postconfig: [{ type: 'sleep', parameters: { seconds: 1 } }],
      func: ['exact_match', 'compare_text_file'],
      conj: 'or',
      result: [output, { type: 'vm_file', path: ['/a', '/b'], dest: ['a', 'b'], multi: true, gives: [1] }],
      expected: [
        { type: 'rule', rules: { expected: ' 1\n', remark: 'unread' } },
        { type: 'cloud_file', path: 'https://a.test/b', dest: 'b' },
      ],
      options: [null, { ignore_case: true }],
    };
    expect((await converted({ evaluator })).tasks[0].evaluator).toEqual({
      before: [{ action: 'pause', seconds: 1 }],
      conj: 'or',
      metrics: [
        { func: 'exact_match', result: { ...output, command: ['which', 'a'] }, rules: { expected: ' 1\n' } },
        {
          func: 'compare_text_file',
          result: { type: 'vm_file', path: '/b' },
          expected: { type: 'cloud_file', url: 'https://a.test/b' },
          options: { ignore_case: true },
        },
      ],
    });
  });

  test.each([
    [{ ...exact, func: ['exact_match', 'compare_table'], conj: 'or' }, /metric compare_table/],
    [{ ...exact, result: { type: 'bookmarks' } }, /getter bookmarks/],
    [{ ...exact, expected: { type: 'rule_relativeTime', rules: {} } }, /getter rule_relativeTime/],
    [{ ...exact, result: { type: 'vm_file', path: '/a' } }, /exact_match.result/],
    [{ ...exact, func: ['exact_match'] }, /list as long as/],
    [{ ...exact, postconfig: [{ type: 'login', parameters: {} }] }, /postconfig\[0\]/],
    [{ ...exact, func: 'check_include_exclude' }, /anything would pass/],
    [{ ...exact, func: 'check_include_exclude', expected: { type: 'rule', rules: { include: [''] } } }, /would pass/],
    [{ ...exact, func: 'is_in_list', expected: { type: 'rule', rules: { expected: '' } } }, /would pass/],
    [{ ...list, result: { type: 'cache_file', path: 'out' } }, /not the output of any command/],
    [undefined, /evaluator: it is missing/],
  ])('%j leaves success unknown', async (evaluator, reason) => {
    const [task] = (await converted({ evaluator })).tasks;
    expect([task.successUnknown, task.evaluator]).toEqual([expect.stringMatching(reason), undefined]);
  });
});

describe('folders', () => {
  const examples = () =>
    writeFiles(newFolder(), {
      'test_small.json': { os: ['two', 'gone'] },
      'settings/google/settings.json': 'not JSON',
      'examples/os/broken.json': '{"id":',
      'examples/os/escape.json': anOsworldTask({ id: '../../escape' }),
      'examples/os/mute.json': anOsworldTask({ id: 'mute', instruction: ' ' }),
      'examples/os/one.json': `\uFEFF${JSON.stringify(anOsworldTask({ config: undefined }))}`,
      'examples/os/two.json': anOsworldTask({ id: 'two' }),
      'examples/vlc/again.json': anOsworldTask({ id: 'ONE' }),
    });
  const idsOf = ({ tasks, skipped }) => [tasks, skipped].map((items) => items.map(({ id }) => id));

  test('a bad file is skipped, and indexes and settings are no tasks', async () => {
    expect(idsOf(await convert(examples()))).toEqual([
      ['one', 'two'],
      ['broken', '../../escape', 'mute', 'ONE'],
    ]);
  });

  test('an index that is named gives the tasks that it lists', async () => {
    expect(idsOf(await convert(join(examples(), 'test_small.json')))).toEqual([['two'], ['gone']]);
  });
});
