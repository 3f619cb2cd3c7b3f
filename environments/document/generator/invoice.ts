import { addressIn, type Bill, makeBill } from './bill.ts';
import { SUPPLIERS, type Supplier } from './data/suppliers.ts';
import { Dice, inTurn } from './dice.ts';

export interface Invoice extends Bill {
  supplier: Supplier;
  number: string;
  order: string;
  dueDay: number;
  customerAddress: string[];
  account: string;
  reference: string;
  /** A month's interest on what is overdue, in percent. */
  interest: number;
  claimDays: number;
}

export function makeInvoice(seed: number): Invoice {
  const dice = new Dice(`invoice:${seed}`);
  const supplier = inTurn(SUPPLIERS, seed - 1);
  const bill = makeBill(supplier, dice, { discount: seed % 3 === 2 });
  return {
    ...bill,
    supplier,
    number: dice.fill(inTurn(['INV-#####', '??-#####', '?/#####'], seed)),
    order: dice.fill('PO-######'),
    dueDay: bill.day + dice.pick([14, 21, 30, 45]),
    customerAddress: addressIn(bill.country, dice),
    account: dice.fill(bill.country.account),
    reference: dice.fill('#######'),
    interest: dice.pick([0.75, 1.25, 1.5, 1.75]),
    claimDays: dice.pick([10, 12, 28, 35]),
  };
}
