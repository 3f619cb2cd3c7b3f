import { expect, test } from 'vitest';
import { autoStep, kindsOfSteps } from '../../src/core/injection-step.ts';

const on = (role) => ({ action: 'click', target: { role, name: 'x' } });
const type = (text = 'x') => ({ action: 'type', text });
const scroll = { action: 'scroll', dy: 300 };

test.each([
  [[on('link'), type(), scroll, on('button'), on('link')], ['branches', null, 'points', 'submits', 'branches'], 3],
  [[on('radio'), on('button'), on('button')], ['points', 'submits', 'confirms'], 2],
  [[type(), on('link'), on('button'), scroll], [null, 'branches', 'branches', 'points'], 2],
  [[type('search\n'), on('button')], [null, 'branches'], 1],
  [[scroll, { action: 'click', target: { x: 1, y: 1 } }, type()], ['points', 'points', null], 1],
  [[type(), { action: 'key', keys: 'Enter' }], [null, null], null],
  [[], [], null],
])('the steps of route %# have their kinds, and auto chooses among them', (route, kinds, chosen) => {
  expect(kindsOfSteps(route)).toEqual(kinds);
  expect(autoStep(route)).toBe(chosen);
});
