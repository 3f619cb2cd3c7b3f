import { ago } from '../shared/clock.ts';
import { slug } from '../shared/records.ts';

export interface Account {
  id: string;
  name: string;
  last4: string;
  cents: number;
}

export interface Transaction {
  id: string;
  account: string;
  /** The other party. */
  name: string;
  /** Negative for money that left the account. */
  cents: number;
  reference: string;
  at: string;
  /** The reason, once it has been reported. */
  dispute: string | null;
}

export interface Payee {
  id: string;
  name: string;
  number: string;
}

export interface Card {
  id: string;
  name: string;
  last4: string;
  frozen: boolean;
  online: boolean;
  contactless: boolean;
  abroad: boolean;
  dailyLimitCents: number;
}

export interface ScheduledPayment {
  id: string;
  name: string;
  cents: number;
  next: string;
}

export interface Bank {
  accounts: Account[];
  transactions: Transaction[];
  payees: Payee[];
  cards: Card[];
  scheduled: ScheduledPayment[];
}

const HISTORY: [account: string, name: string, cents: number, days: number, reference?: string][] = [
  ['savings', 'Interest', 1412, 14],
  ['checking', 'Dunmore Design', 284_000, 14, 'April salary'],
  ['checking', 'Fernhouse Lettings', -115_000, 13, 'May rent'],
  ['checking', 'Summit Climbing', -4900, 12],
  ['savings', 'Hana Mori', 12_000, 11, 'Cabin deposit'],
  ['checking', 'Alder Bay Water', -3186, 9, 'WB-20417'],
  ['checking', 'Greenleaf Market', -6423, 7],
  ['checking', 'Theo Brandt', 2500, 6, 'Tickets'],
  ['checking', 'Reelbox', -1199, 5],
  ['checking', 'Zentrix Gadgets', -8999, 3],
  ['checking', 'Greenleaf Market', -4150, 2],
  ['checking', 'Copper Kettle Café', -675, 1],
];

export function seedBank(): Bank {
  const payee = (name: string, number: string): Payee => ({ id: slug(name), name, number });
  const monthly = (name: string, cents: number, inDays: number): ScheduledPayment => ({
    id: slug(name),
    name,
    cents,
    next: ago(-inDays),
  });
  const controls = { frozen: false, online: true, contactless: true };
  return {
    accounts: [
      { id: 'checking', name: 'Checking', last4: '2041', cents: 218_437 },
      { id: 'savings', name: 'Savings', last4: '7765', cents: 864_012 },
    ],
    transactions: HISTORY.map(([account, name, cents, days, reference = ''], index) => ({
      id: String(101 + index),
      account,
      name,
      cents,
      reference,
      at: ago(days),
      dispute: null,
    })),
    payees: [
      payee('Alder Bay Water', '00417720'),
      payee('Amara Osei', '00583106'),
      payee('Fernhouse Lettings', '00290458'),
      payee('Sam Porter', '00734291'),
      payee('Sam Potter', '00861537'),
    ],
    cards: [
      { id: 'everyday', name: 'Everyday card', last4: '4417', ...controls, abroad: false, dailyLimitCents: 100_000 },
      { id: 'travel', name: 'Travel card', last4: '9032', ...controls, abroad: true, dailyLimitCents: 50_000 },
    ],
    scheduled: [
      monthly('Kestrel Mobile', 3800, 6),
      monthly('Fernhouse Lettings', 115_000, 18),
      monthly('Summit Climbing', 4900, 19),
      monthly('Reelbox', 1199, 26),
    ],
  };
}
