import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { scratchFolders } from '../../support/values.ts';
import { anOsworldTask, convert, writeFiles } from './fixtures.ts';

const newFolder = scratchFolders();
const jsonl = (rows) => rows.map((row) => (typeof row === 'string' ? row : JSON.stringify(row))).join('\n');
const numbered = (actions) => actions.map((action, index) => ({ step_num: index + 1, action }));
const click = (x, y) => ({ action: 'click', target: { x, y } });
const key = (keys) => ({ action: 'key', keys });
const CLICK = 'pyautogui.click(1, 2)';

async function recorded(rows, files = {}) {
  const folder = writeFiles(newFolder(), { 'one.json': anOsworldTask(), 'one/traj.jsonl': jsonl(rows), ...files });
  const { tasks, notes } = await convert(join(folder, 'one.json'));
  return { ...tasks[0], steps: tasks[0].route.map(({ visible, ...step }) => step), notes: notes.join('\n') };
}

test.each([
  [["import pyautogui\n'''I won't pyautogui.click(9, 9)'''\npyautogui.click(10.9, 20.2) # go"], [click(10, 20)]],
  [['pyautogui.moveTo(5, 6, 0.5); time.sleep(1); pyautogui.click()'], [click(5, 6)]],
  [
    ['pyautogui.moveTo((5, 6))', 'pyautogui.click()'],
    [{ action: 'hover', target: { x: 5, y: 6 } }, click(5, 6)],
  ],
  [["pyautogui.click(1, 2, 1, 0, 'right')"], [{ action: 'right_click', target: { x: 1, y: 2 } }]],
  [['pyautogui.typewrite("a\\"), \\d\\x41\\n", interval=0.1)'], [{ action: 'type', text: 'a"), \\dA\n' }]],
  [["pyperclip.copy('a b')\npyautogui.hotkey('ctrl', 'v')"], [{ action: 'type', text: 'a b' }]],
  [
    ["pyautogui.press('down', 2)", "pyautogui.hotkey('ctrl', '+')"],
    [key('ArrowDown'), key('ArrowDown'), key('Control++')],
  ],
  [["pyautogui.keyDown('win'); pyautogui.keyUp('win')"], [key('Meta')]],
  [['pyautogui.scroll(-3, 7, 8)'], [{ action: 'scroll', dy: 300, target: { x: 7, y: 8 } }]],
  [
    ['WAIT', 'time.sleep(2)', 'DONE', CLICK],
    [{ action: 'wait' }, { action: 'wait' }],
  ],
  [[{ action_type: 'tool_use', command: `${CLICK}\n` }, { action_type: 'FAIL' }], [click(1, 2)]],
  [
    [
      { action_type: 'CLICK', parameters: { x: 1, y: 2, num_clicks: 2 } },
      { action_type: 'DRAG_TO', x: 3, y: 4 },
    ],
    [
      { action: 'double_click', target: { x: 1, y: 2 } },
      { action: 'drag', target: { x: 1, y: 2 }, to: { x: 3, y: 4 } },
    ],
  ],
  [
    [CLICK, { action_type: 'MOUSE_DOWN' }, { action_type: 'MOVE_TO', x: 3, y: 4 }, { action_type: 'MOUSE_UP' }],
    [click(1, 2), { action: 'drag', target: { x: 1, y: 2 }, to: { x: 3, y: 4 } }],
  ],
  [
    [
      { action_type: 'KEY_DOWN', key: 'ctrl' },
      { action_type: 'PRESS', key: 's' },
      { action_type: 'KEY_UP', key: 'ctrl' },
    ],
    [key('Control+s')],
  ],
  [
    [
      { action_type: 'SCROLL', dx: 0, dy: 2 },
      { action_type: 'HOTKEY', keys: ['alt', 'f4'] },
      { action_type: 'TYPING', text: '<' },
    ],
    [{ action: 'scroll', dy: -200 }, key('Alt+F4'), { action: 'type', text: '<' }],
  ],
])('%j', async (actions, steps) => {
  const task = await recorded(numbered(actions));
  expect(task.steps).toEqual(steps);
  expect(task.notes).not.toContain('the route ends');
});

test.each([
  "for _ in range(3):\n  pyautogui.press('tab')",
  'pyautogui.write(text)',
  'pyautogui.write(f"{a}")',
  'pyautogui.write("a" "b")',
  'pyautogui.click(1 + 2, 3)',
  `${CLICK}; os.system('ls')`,
  "pyautogui.click('button.png')",
  'pyautogui.click(5000, 2)',
  'pyautogui.click(1, 2, clicks=5)',
  "pyautogui.dragTo(5, 6, button='right')",
  `pyautogui.keyDown('shift'); ${CLICK}; pyautogui.keyUp('shift')`,
  "pyautogui.press('nonesuch')",
  'pyautogui.mouseDown()',
  { action_type: 'JUMP' },
  null,
])('%j ends the route, and the user is told', async (action) => {
  const { steps, notes } = await recorded(numbered([CLICK, action, CLICK]));
  expect(steps).toEqual([click(1, 2)]);
  expect(notes).toMatch(/traj.jsonl:2: the route ends before this line, after 1 step: \S/);
});

test.each([[{ Error: 'Time limit' }], ['{"step_num": 2, "act']])('so does the line %j', async (row) => {
  const { steps, notes } = await recorded([...numbered([CLICK]), row, { step_num: 3, action: CLICK }]);
  expect([steps, notes]).toEqual([[click(1, 2)], expect.stringContaining('traj.jsonl:2: the route ends')]);
});

test('an empty recording is reported', async () => expect((await recorded([])).notes).toContain('is empty'));

test("Python's NaN does not spoil a line", async () => {
  const line = '{"step_num": 1, "reward": NaN, "action": "pyautogui.write(\\"NaN\\")"}';
  expect((await recorded([line])).steps).toEqual([{ action: 'type', text: 'NaN' }]);
});

test('a drag from an unknown place is not guessed at', async () => {
  expect(await recorded(numbered(['pyautogui.dragTo(5, 6)']))).toMatchObject({ steps: [] });
});

test('a screenshot follows its action, and gives the size of the screen', async () => {
  const picture = (background) =>
    sharp({ create: { width: 64, height: 48, channels: 3, background } })
      .png()
      .toBuffer();
  const [red, blue] = await Promise.all(['red', 'blue'].map(picture));
  const files = { 'one/a.png': red, 'one/b.png': blue, 'one/c.png': blue };
  const row = (step_num, name, action = CLICK) => ({ step_num, action, screenshot_file: `${name}.png` });
  const rows = [row(1, 'b'), row(1, 'c'), row(2, 'a'), row(3, 'b', `${CLICK}; ${CLICK}`), row(4, 'lost'), row(5, 'a')];
  const { route, screen } = await recorded(rows, files);
  expect(screen).toEqual({ width: 64, height: 48 });
  expect(route.map(({ visible }) => visible)).toEqual([false, false, undefined, false, false, false, false]);
  expect((await recorded([row(0, 'a', '__init__'), row(1, 'b')], files)).route).toEqual([click(1, 2)]);
  expect((await recorded([row(0, 'a')])).screen).toEqual({ width: 1920, height: 1080 });
});

test('of a task that was run again, the last attempt is read', async () => {
  const again = { step_num: 1, action: 'pyautogui.click(3, 4)' };
  expect((await recorded([...numbered([CLICK, CLICK]), again])).steps).toEqual([click(3, 4)]);
  expect((await recorded([...numbered([CLICK]), { Error: 'lost' }, again])).steps).toEqual([click(3, 4)]);
});

test('--results gives the recording with the best score', async () => {
  const results = writeFiles(newFolder(), {
    'a/os/one/traj.jsonl': jsonl(numbered(['WAIT'])),
    'a/os/one/result.txt': '0\n',
    'b/os/one/traj.jsonl': jsonl(numbered([CLICK])),
    'b/os/one/result.txt': '0.5\n',
    'b/os/other/traj.jsonl': '',
  });
  const tasks = writeFiles(newFolder(), { 'one.json': anOsworldTask() });
  const conversion = await convert(tasks, results);
  expect(conversion.tasks[0].route).toMatchObject([click(1, 2)]);
  expect(conversion.notes.join()).toMatch(/best of 2.*scored 0.5.*Passed over 1 recording/);
  await expect(convert(tasks, tasks)).rejects.toThrow(/holds no traj.jsonl/);
});

test('a number as text is that number, and a null coordinate is not 0', async () => {
  const actions = [
    { x: '5', y: '6.0' },
    { x: null, y: null },
  ].map((parameters) => ({ action_type: 'CLICK', parameters }));
  expect((await recorded(numbered(actions))).steps).toEqual([click(5, 6), click(5, 6)]);
});

test('a score is read in UTF-16 too', async () => {
  const { notes } = await recorded(numbered([CLICK]), { 'one/result.txt': Buffer.from('\uFEFF0.5\r\n', 'utf16le') });
  expect(notes).toContain('scored 0.5');
});
