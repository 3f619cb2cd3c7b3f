import { expect, test } from 'vitest';
import { elementAt, resolveStep } from '../../src/core/route.ts';

const at = (x, width = 20) => ({ x, y: 0, width, height: 10 });
const elements = [
  { role: 'button', name: 'Save', box: at(0) },
  { role: 'button', name: 'Save', box: at(100) },
  { role: 'link', name: 'Blue mug', box: at(200, 100) },
  { role: 'image', name: 'Mug', box: at(210) },
];
const clickOn = (target) => resolveStep({ action: 'click', target }, elements).action;

test('a target must be one element', () => {
  expect(clickOn({ role: 'button', name: 'Save', nth: 2 })).toEqual({ type: 'click', x: 110, y: 5 });
  expect(() => clickOn({ role: 'button', name: 'Save' })).toThrow(/2 elements.*nth/);
  expect(() => clickOn({ role: 'button', name: 'Save', nth: 3 })).toThrow(/nth is 3/);
  expect(() => clickOn({ role: 'link', name: 'Blue' })).toThrow('the closest is link "Blue mug"');
});

test('the element under a point is the control, not the picture inside it', () => {
  expect([elementAt(elements, { x: 215, y: 5 }).role, elementAt(elements, { x: 50, y: 5 })]).toEqual(['link', null]);
});
