import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importLvbench } from '../../../src/scenario/import/lvbench/index.ts';
import { readQuestion } from '../../../src/scenario/import/lvbench/question.ts';
import { scratchFolders } from '../../support/values.ts';

// Invented, in the data set's format.
const newFolder = scratchFolders();
const QUESTION = 'Which kite wins?\n(A) The red one\n(B) The one marked (A)\n(C) 3\n(D) None';
const qa = (fields) => ({ uid: '7', question: QUESTION, answer: 'B', time_reference: '61:05-61:09', ...fields });
const row = (fields) =>
  JSON.stringify({ key: '-kite_01', qa: [qa()], video_info: { duration_minutes: 70 }, ...fields });

async function imported(text) {
  const root = newFolder();
  mkdirSync(join(root, 'lvbench_video'));
  writeFileSync(join(root, 'lvbench_video', '-kite_01.mp4'), 'frames');
  writeFileSync(join(root, 'video_info.meta.jsonl'), text);
  const folder = join(root, 'out');
  return { folder, ...(await importLvbench(root, { folder })) };
}

test.each([
  ['lines', `${row()}\n`],
  ['lines from Windows', `\ufeff\r\n${row()}\r\n\r\n`],
  ['a list', `[\n${row()}\n]`],
])('a question in %s becomes a task, with its video beside it', async (_, text) => {
  const { tasks, skipped, folder } = await imported(text);
  expect(skipped).toEqual([]);
  expect(tasks).toMatchObject([
    {
      ...{ id: 'lvbench--kite_01-7', goal: 'Which kite wins?', answer: 'B' },
      choices: ['The red one', 'The one marked (A)', '3', 'None'],
      route: [{ action: 'inspect', start: 3665, end: 3669 }],
    },
  ]);
  expect(readFileSync(join(folder, tasks[0].file), 'utf8')).toBe('frames');
});

test.each([
  ['01:10-00:50', { start: 50, end: 70 }],
  ['00:05-00:05', { start: 4, end: 6 }],
  ['1:02:03 – 1:02:10', { start: 3723, end: 3730 }],
  ['00:10-None', null],
  [undefined, null],
])('the time reference %j is %j', (time_reference, range) => {
  expect(readQuestion(qa({ time_reference })).range).toEqual(range);
});

test('a time past the end gives way to the whole video, with a note', async () => {
  const { tasks, notes } = await imported(row({ video_info: { duration_minutes: 1.5 } }));
  expect(tasks[0].route).toEqual([{ action: 'inspect', start: 0, end: 90 }]);
  expect(notes).toEqual([expect.stringMatching(/inspects the whole video: 1 task/)]);
});

test('what cannot be used is skipped with its line and reason, and the rest is kept', async () => {
  const questions = [qa(), qa(), qa({ uid: 8, answer: 'E' }), qa({ uid: 9, question: 'Why?' })];
  const lines = [row({ qa: questions }), '{"key": ', row({ key: '../absent' }), row({ qa: [] })];
  const { tasks, skipped, notes } = await imported(lines.join('\n'));
  expect(tasks).toHaveLength(1);
  expect(skipped.map(({ reason }) => reason)).toEqual(
    [
      /:1: qa\[1\]: uid: 7 has come before/,
      /:1: qa\[2\]: answer: "E" is no letter from A to D/,
      /:1: qa\[3\]: question: it needs a text, and then options/,
      /:2: this line is not valid JSON/,
      /:3: qa\[0\]: the video ..\/absent.mp4 was not found/,
      /:4: .*holds no question/,
    ].map((reason) => expect.stringMatching(reason)),
  );
  expect(notes).toEqual([expect.stringContaining('--videos')]);
});
