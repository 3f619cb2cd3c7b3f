import { byId } from '../shared/lists.ts';
import { PRODUCTS } from './catalog.ts';
import type { Line } from './data.ts';

export const COUPON_PERCENT: ReadonlyMap<string, number> = new Map([
  ['TRAIL15', 15],
  ['WELCOME10', 10],
]);

export const SHIPPING_METHODS = [
  { id: 'standard', name: 'Standard', detail: '4 to 6 business days, $5.95 or free over $75', cents: 595 },
  { id: 'express', name: 'Express', detail: '2 business days, $14.00', cents: 1400 },
];

const FREE_SHIPPING_CENTS = 7500;

export interface Totals {
  subtotal: number;
  discount: number;
  shipping: number;
  total: number;
}

export function money(cents: number): string {
  return (cents / 100).toLocaleString('en-US', { style: 'currency', currency: 'USD' });
}

export function lineCents({ product, quantity }: Line): number {
  return byId(PRODUCTS, product).priceCents * quantity;
}

export function totalsOf(lines: readonly Line[], coupon: string | null, method: string): Totals {
  const subtotal = lines.reduce((sum, line) => sum + lineCents(line), 0);
  const discount = Math.round((subtotal * (COUPON_PERCENT.get(coupon ?? '') ?? 0)) / 100);
  const isFree = method === 'standard' && subtotal > FREE_SHIPPING_CENTS;
  const shipping = isFree ? 0 : byId(SHIPPING_METHODS, method).cents;
  return { subtotal, discount, shipping, total: subtotal - discount + shipping };
}
