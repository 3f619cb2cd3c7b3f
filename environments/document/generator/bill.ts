import { PEOPLE } from './data/careers.ts';
import { COUNTRIES, type Country, type CountryCode } from './data/countries.ts';
import { type Words, wordsIn } from './data/words.ts';
import type { Dice } from './dice.ts';

export interface Seller {
  name: string;
  trade: string;
  country: CountryCode;
  icon: string;
  color: string;
  /** As `name price; name price`. */
  goods: string;
  /** The largest quantity of one item. */
  most: number;
  taxPercent?: number;
}

/** Amounts are whole numbers of the currency's smallest unit. */
export interface BillLine {
  name: string;
  quantity: number;
  price: number;
  amount: number;
}

export interface Charge {
  field: 'subtotal' | 'discount' | 'tax' | 'tip';
  label: string;
  amount: number;
}

/** What a receipt and an invoice have in common. */
export interface Bill {
  country: Country;
  words: Words;
  address: string[];
  domain: string;
  taxId: string;
  clerk: string;
  /** Days since 1970. */
  day: number;
  lines: BillLine[];
  /** They add up to the total. */
  charges: Charge[];
  total: number;
}

const FIRST_DAY = Date.UTC(2025, 0, 6) / 86_400_000;

export function makeBill(seller: Seller, dice: Dice, extras: { discount?: boolean; tip?: boolean }): Bill {
  const country: Country = COUNTRIES[seller.country];
  const words = wordsIn(country.language);
  const lines = dice.shuffle(seller.goods.split('; ')).map((entry): BillLine => {
    const cut = entry.lastIndexOf(' ');
    const price = Math.round(Number(entry.slice(cut)) * unitOf(country));
    const quantity = Math.min(dice.int(1, seller.most), dice.int(1, seller.most + 1));
    return { name: entry.slice(0, cut), quantity, price, amount: price * quantity };
  });
  const subtotal = sumOf(lines);
  const share = (amount: number, percent: number): number => Math.round((amount * percent) / 100);
  const charges: Charge[] = [{ field: 'subtotal', label: words.subtotal, amount: subtotal }];
  if (extras.discount) {
    const percent = dice.pick([3, 5, 8]);
    charges.push({ field: 'discount', label: `${words.discount} ${percent}%`, amount: -share(subtotal, percent) });
  }
  const { taxPercent = country.taxPercent } = seller;
  charges.push({ field: 'tax', label: `${country.tax} ${taxPercent}%`, amount: share(sumOf(charges), taxPercent) });
  if (extras.tip) charges.push({ field: 'tip', label: words.tip, amount: share(subtotal, dice.pick([15, 18, 20])) });
  return {
    country,
    words,
    address: [...addressIn(country, dice), ...(country.phone ? [dice.fill(country.phone)] : [])],
    domain: domainOf(seller.name),
    taxId: dice.fill(country.taxId),
    clerk: dice.pick(PEOPLE),
    day: FIRST_DAY + 7 * dice.int(0, 60) + dice.int(0, 4),
    lines,
    charges,
    total: sumOf(charges),
  };
}

export function addressIn({ streets, towns }: Country, dice: Dice): string[] {
  return [streets, towns].map((patterns) => dice.fill(dice.pick(patterns)));
}

/** A reserved one, from the first two words of a name. */
export function domainOf(name: string): string {
  const words =
    name
      .normalize('NFKD')
      .toLowerCase()
      .replace(/\p{M}/gu, '')
      .match(/[a-z]{4,}/g) ?? [];
  return `${words.slice(0, 2).join('')}.example`;
}

export function unitOf({ signs }: Country): number {
  return signs[1] ? 100 : 1;
}

export function figure(amount: number, country: Country): string {
  const [group, point] = country.signs;
  const [whole = '', cents] = (amount / unitOf(country)).toFixed(point ? 2 : 0).split('.');
  return [whole.replace(/\B(?=(\d{3})+$)/g, group), ...(cents ? [cents] : [])].join(point);
}

export function money(amount: number, country: Country): string {
  return (amount < 0 ? '-' : '') + country.money.replace('N', () => figure(Math.abs(amount), country));
}

export function dateText(day: number, { date: pattern, language }: Pick<Country, 'date' | 'language'>): string {
  const date = new Date(day * 86_400_000);
  const month = wordsIn(language).months.split(' ')[date.getUTCMonth()];
  return pattern.replace(/[DMY]/g, (part) => `${{ D: date.getUTCDate(), M: month, Y: date.getUTCFullYear() }[part]}`);
}

function sumOf(items: readonly { amount: number }[]): number {
  return items.reduce((sum, { amount }) => sum + amount, 0);
}
