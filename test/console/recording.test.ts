import { expect, test } from 'vitest';
import { proposeCheck } from '../../src/console/propose-check.ts';
import { joinedStep, recordedStep } from '../../src/console/recording.ts';

const at = (role, name, x, width = 100, height = 30) => ({ role, name, box: { x, y: 0, width, height } });
const elements = [
  at('button', 'Add', 0),
  at('button', 'Add', 100),
  at('slider', 'Size', 200),
  at('table', 'Sheet', 400, 800, 600),
];
const screen = { frame: { width: 1280, height: 720 }, elements };
const click = (x) => ({ type: 'click', x, y: 5 });
const drag = { type: 'drag', x: 5, y: 5, toX: 105, toY: 5 };

test('a click is recorded by role and name, unless where it falls matters', () => {
  const targets = [105, 205, 350, 405].map((x) => recordedStep(click(x), screen).target);
  expect(targets).toEqual([
    { role: 'button', name: 'Add', nth: 2 },
    { x: 205, y: 5, name: 'Size' },
    { x: 350, y: 5 },
    { x: 405, y: 5, name: 'Sheet' },
  ]);
  expect(recordedStep(click(5), screen, true).target).toEqual({ x: 5, y: 5, name: 'Add' });
});

test('a drag between elements names them, and a swipe keeps its pixels', () => {
  expect(recordedStep(drag, screen)).toMatchObject({ target: { nth: 1 }, to: { nth: 2 } });
  expect(recordedStep(drag, { ...screen, display: {} })).toMatchObject({ target: { x: 5 }, to: { x: 105 } });
});

test('typing joins the click on its field and the typing before it, up to an Enter', () => {
  const target = { role: 'textbox', name: 'Note' };
  const type = (text, more) => ({ action: 'type', text, ...more });
  expect(joinedStep({ action: 'click', target, visible: false }, type('a'))).toEqual(type('a', { target }));
  expect(joinedStep(type('a', { target }), type('b\n'))).toEqual(type('ab\n', { target }));
  expect(joinedStep(type('ab\n'), type('c'))).toBeNull();
  expect(joinedStep({ action: 'click', target: { role: 'button', name: 'Add' } }, type('a'))).toBeNull();
});

test.each([
  [{ a: { on: false, same: 1 } }, { a: { on: true, same: 1 } }, [{ path: 'a.on', equals: true }]],
  [{ coupon: 'X' }, { coupon: null }, [{ path: 'coupon', equals: null }]],
  [{ ids: ['a', 'b'] }, { ids: ['b'] }, [{ path: 'ids', equals: ['b'] }]],
  [{ l: [] }, { l: [{ id: '9', text: 'Hi', createdAt: 1 }] }, [{ path: 'l', has: { text: 'Hi' }, length: 1 }]],
  [
    {
      l: [
        { id: 1, n: 1, m: 0 },
        { id: 2, n: 1, m: 0 },
      ],
    },
    { l: [{ id: 1, n: 2, m: 0 }] },
    [
      { path: 'l', has: { id: 1, n: 2 }, length: 1 },
      { path: 'l', lacks: { id: 2 } },
    ],
  ],
  [{ l: [{ id: 1 }, { id: 2 }] }, { l: [{ id: 2 }, { id: 1 }] }, [{ path: 'l', equals: [{ id: 2 }, { id: 1 }] }]],
  [{ password: 'a' }, { password: '[hidden]', fresh: 1 }, []],
])('the check proposed from %j to %j', (before, after, check) => {
  expect(proposeCheck({ data: before }, { data: after })).toEqual(check);
});

test("a desktop's check names the files and settings that changed, and no sum that may differ next time", () => {
  const file = (name, more) => ({ subject: { file: name }, ...more });
  const setting = (text) => ({ subject: { command: ['query'] }, text });
  const before = [
    file('kept', { text: 'a' }),
    file('scan', { sum: '7 9' }),
    file('ini', { line: 'a=1' }),
    setting('1'),
  ];
  const after = [
    before[0],
    file('moved', { sum: '7 9' }),
    file('tar', { sum: '8 9' }),
    file('ini', { line: 'a=2' }),
    setting('2'),
  ];
  expect(proposeCheck({ readings: before }, { readings: after })).toEqual([
    { command: ['cksum', 'moved'], has: '7 9' },
    { file: 'tar', exists: true },
    { file: 'ini', has: 'a=2' },
    { command: ['query'], equals: '2' },
    { file: 'scan', exists: false },
    { file: 'ini', lacks: 'a=1' },
  ]);
});
