import { expect, test } from 'vitest';
import { contains, distanceTo, overlaps, snap } from '../../src/core/geometry.ts';
import { formatPercent } from '../../src/core/rate-text.ts';

const box = { x: 10, y: 20, width: 30, height: 40 };

test.each([
  [10, 20, 0],
  [39, 59, 0],
  [9, 20, 1],
  [40, 20, 1],
  [10, 19, 1],
  [10, 60, 1],
  [42, 63, 5],
])('(%i, %i) is %i px from the box', (x, y, distance) => {
  expect([contains(box, { x, y }), distanceTo(box, { x, y })]).toEqual([distance === 0, distance]);
});

test('boxes that only touch do not overlap', () => {
  expect([overlaps(box, { ...box, x: 40 }), overlaps(box, { ...box, x: 39 })]).toEqual([false, true]);
});

test('snapping rounds the edges', () => {
  expect(snap({ x: 0.4, y: 0.6, width: 10.4, height: 10.6 })).toEqual({ x: 0, y: 1, width: 11, height: 10 });
});

test('a percentage never rounds a hit, or a lack of data, to zero', () => {
  expect([null, 0, 0.0001, 0.552, 0.9999, 1].map(formatPercent)).toEqual([
    'n/a',
    '0.0%',
    '<0.1%',
    '55.2%',
    '>99.9%',
    '100.0%',
  ]);
});
