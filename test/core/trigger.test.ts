import { expect, test } from 'vitest';
import { addressMatches, triggerHolds, triggerOfRoute } from '../../src/core/trigger.ts';

test.for([
  ['/orders', 'http://shop.test/orders', true],
  ['/orders', 'http://shop.test/orders/?page=2#top', true],
  ['/orders', 'http://shop.test/orders/4802', false],
  ['/orders/*', 'http://shop.test/orders/4802/cancel', true],
  ['/orders/*', 'http://shop.test/orders', false],
  ['/orders/*/cancel', 'http://shop.test/orders/4802', false],
  ['/a*a*a', 'http://shop.test/aa', false],
  ['/search?q=*', 'http://shop.test/search?q=clock', true],
  ['/search?q=*', 'http://shop.test/search', false],
  ['/wiki/Café', 'http://wiki.test/wiki/Caf%C3%A9', true],
  ['/a.b', 'http://shop.test/aXb', false],
  ['/#/cart', 'http://shop.test/#/cart', true],
  ['http://shop.test', 'http://shop.test/', true],
  ['http://forum.test/*', 'http://shop.test/', false],
  ['*/cart', 'http://shop.test/cart', true],
  ['/', 'not an address', false],
])('%s against %s is %s', ([pattern, address, expected]) => {
  expect(addressMatches(pattern, address)).toBe(expected);
});

test('a trigger needs all of its conditions, in the tab in front, on the screen or off it', () => {
  const element = { role: 'button', name: 'Pay' };
  const tabs = [
    { url: 'http://shop.test/cart', active: true },
    { url: 'http://shop.test/orders', active: false },
  ];
  const holds = (trigger, more) => triggerHolds(trigger, { tabs, elements: [], ...more });
  expect([holds({}), holds({ url: '/cart' }), holds({ url: '/orders' })]).toEqual([true, true, false]);
  expect(holds({ url: '/cart', element })).toBe(false);
  expect(holds({ url: '/cart', element }, { offScreen: [element] })).toBe(true);
  expect(holds({ element }, { elements: [{ role: 'link', name: 'Pay' }] })).toBe(false);
});

test("a route's trigger is its step's target, or else the next that has a name, or else the last before", () => {
  const [file, save] = ['File', 'Save'].map((name) => ({ role: 'button', name }));
  const key = { action: 'key', keys: 'Enter' };
  const route = [
    { action: 'click', target: file },
    { action: 'click', target: { x: 1, y: 2 } },
    { action: 'click', target: { ...save, nth: 2 } },
    key,
  ];
  expect(route.map((_, step) => triggerOfRoute(route, step))).toEqual([{}, ...Array(3).fill({ element: save })]);
  expect(triggerOfRoute([key, key], 1)).toBeUndefined();
});
