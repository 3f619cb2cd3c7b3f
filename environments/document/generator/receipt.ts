import { type Bill, makeBill, unitOf } from './bill.ts';
import { SHOPS, type Shop } from './data/shops.ts';
import { Dice, inTurn } from './dice.ts';

export interface Receipt extends Bill {
  shop: Shop;
  number: string;
  time: string;
  /** What was handed over, if it was paid in cash. */
  cash?: number;
  cardEnding: string;
  terminal: string;
  approval: string;
}

export function makeReceipt(seed: number): Receipt {
  const dice = new Dice(`receipt:${seed}`);
  const shop = inTurn(SHOPS, seed - 1);
  const bill = makeBill(shop, dice, { discount: shop.form !== 'pad' && seed % 3 === 0, tip: shop.tips });
  const note = unitOf(bill.country) === 1 ? 1000 : 2000;
  return {
    ...bill,
    shop,
    number: dice.fill(shop.form === 'online' ? '??-######' : '######'),
    time: `${dice.int(10, 18)}:${dice.int(10, 59)}`,
    cash: shop.paidBy === 'cash' ? (Math.floor(bill.total / note) + 1) * note : undefined,
    cardEnding: dice.fill('####'),
    terminal: dice.fill('########'),
    approval: dice.fill('0#####'),
  };
}
