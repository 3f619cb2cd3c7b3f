import { expect, test } from 'vitest';
import { unmetConditions } from '../../src/core/conditions.ts';

const state = {
  account: { name: 'Juniper  W.', zip: '00170', card: null },
  orders: [{ id: 1, items: [{ sku: 'mug', count: 2 }] }],
  cart: [],
};

test.each([
  [{ path: 'account.name', equals: ' Juniper W. ' }, true],
  [{ path: 'account.name', equals: 'juniper w.' }, false],
  [{ path: 'account.zip', equals: 170 }, false],
  [{ path: 'account.card', equals: null }, true],
  [{ path: 'account.card.number', equals: '1' }, false],
  [{ path: 'orders', has: { items: [{ sku: 'mug' }] }, length: 1 }, true],
  [{ path: 'orders', has: { items: [] } }, false],
  [{ path: 'orders', lacks: { id: 1 } }, false],
  [{ path: 'orders', lacks: { id: '1' } }, false],
  [{ path: 'orders.0.id', equals: '01' }, false],
  [{ path: 'orders.-1.id', equals: 1 }, true],
  [{ path: 'orders.3.items', lacks: { sku: 'mug' } }, false],
  [{ path: 'cart', length: 0 }, true],
])('%j is %s', (condition, holds) => {
  expect(unmetConditions([condition], state).length === 0).toBe(holds);
});

test.each([
  [{ path: 'ordres', lacks: { id: 1 } }, /"ordres".*Did you mean "orders"/],
  [{ path: 'orders', lacks: { id: 9, itmes: [] } }, /"itmes".*Did you mean "items"/],
  [{ path: 'account.constructor', equals: null }, /does not have/],
  [{ path: 'account', lacks: 'x' }, /as a list/],
])('%j is an error, not a pass', (condition, message) => {
  expect(() => unmetConditions([condition], state)).toThrow(message);
});
