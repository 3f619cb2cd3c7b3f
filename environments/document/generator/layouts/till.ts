import { dateText, figure, money } from '../bill.ts';
import { Dice, inTurn } from '../dice.ts';
import type { Receipt } from '../receipt.ts';
import { Sheets, type TextStyle } from '../sheets.ts';
import type { Face } from '../typefaces.ts';
import { MOUNTS } from './mounts.ts';

const FACES: Face[] = ['courier', 'narrow', 'courier', 'liberation', 'roboto'];
const WIDTH = 372;
const TOP = 128;

/** Thermal slips, taped to a sheet and scanned. */
export function tillReceipt(receipt: Receipt, seed: number): Sheets {
  const dice = new Dice(`till:${seed}`);
  const mount = inTurn(MOUNTS, seed + Math.floor(seed / 4));
  const { paper } = receipt.country;
  const sheets = new Sheets(paper, inTurn(FACES, seed - 1), mount.paper);
  const left = seed % 3 === 1 ? paper.width - WIDTH - 44 : 44;
  for (const print of receipt.shop.paidBy === 'slip' ? [printSale, printCardSlip] : [printSale]) {
    sheets.addPage();
    mount.draw(sheets, receipt);
    sheets.setTilt(dice.pick([-0.9, -0.5, 0.4, 0.8]));
    // The slip is as long as its text, which is therefore laid out twice.
    const trial = new Sheets(paper, inTurn(FACES, seed - 1), mount.paper);
    drawSlip(sheets, left, print(new Printer(trial, left, seed), receipt) + 22, inTurn(['#fff', '#fdfbf3'], seed));
    print(new Printer(sheets, left, seed), receipt);
  }
  return sheets;
}

class Printer {
  y: number = TOP + 30;
  readonly #sheets: Sheets;
  readonly #left: number;
  readonly #right: number;
  readonly #seed: number;

  constructor(sheets: Sheets, left: number, seed: number) {
    this.#sheets = sheets;
    this.#left = left + 20;
    this.#right = left + WIDTH - 20;
    this.#seed = seed;
  }

  centre(text: string, style: TextStyle = {}): void {
    const middle = (this.#left + this.#right) / 2;
    this.y = this.#sheets.paragraph(text, middle, this.y, WIDTH - 40, { color: '#33343a', align: 'center', ...style });
  }

  pair(label: string, value: string, style: TextStyle = {}): void {
    const shown = this.#seed % 2 === 0 ? label.toUpperCase() : label;
    this.y = this.#sheets.pair([shown, value], this.#left, this.#right, this.y, { color: '#33343a', ...style });
  }

  rule(): void {
    const dash = inTurn([[6, 4], [], [2, 3]], this.#seed);
    this.#sheets.rule(this.#left, this.#right, this.y + 8, { stroke: '#55565c', dash });
    this.y += 17;
  }

  logo(icon: string): void {
    this.#sheets.icon(icon, { x: (this.#left + this.#right) / 2 - 22, y: this.y }, 44, '#3a3b40');
    this.y += 52;
  }

  barcode(number: string): void {
    const dice = new Dice(number);
    for (let x = this.#left + 50; x < this.#right - 50; x += dice.int(1, 3) * 2) {
      const width = dice.pick([2, 2, 4, 6]);
      this.#sheets.box({ x, y: this.y + 10, width, height: 40 }, { fill: '#3a3b40' });
      x += width;
    }
    this.y += 54;
  }
}

function printSale(printer: Printer, receipt: Receipt): number {
  const { shop, words, country, cash, total } = receipt;
  if (receipt.lines.length < 10) printer.logo(shop.icon);
  printer.centre(shop.name, { size: 21, bold: true, field: 'seller' });
  for (const line of [shop.trade, ...receipt.address]) printer.centre(line, { size: 14 });
  printer.rule();
  printer.pair(dateText(receipt.day, country), receipt.time, { field: 'date' });
  printer.pair(words.receiptNumber, receipt.number, { field: 'number' });
  printer.pair(words.clerk, receipt.clerk.replace(/ .*/, ''));
  printer.rule();
  for (const [index, { name, quantity, amount }] of receipt.lines.entries())
    printer.pair(`${quantity} x ${name}`, figure(amount, country), { field: `item-${index + 1}` });
  printer.rule();
  for (const { label, amount, field } of receipt.charges) printer.pair(label, figure(amount, country), { field });
  printer.pair(words.total, money(total, country), { size: 21, bold: true, field: 'total' });
  printer.rule();
  if (cash) {
    printer.pair(words.cash, figure(cash, country));
    printer.pair(words.change, figure(cash - total, country), { field: 'change' });
  } else printer.pair(words.card, `**** ${receipt.cardEnding}`, { field: 'card' });
  printer.barcode(receipt.number);
  for (const line of [words.thanks, receipt.domain, receipt.taxId]) printer.centre(line, { size: 14 });
  return printer.y;
}

function printCardSlip(printer: Printer, receipt: Receipt): number {
  const { shop, words, country } = receipt;
  printer.centre(shop.name, { size: 19, bold: true });
  for (const line of receipt.address.slice(0, 2)) printer.centre(line, { size: 14 });
  printer.rule();
  printer.pair(dateText(receipt.day, country), receipt.time);
  printer.pair(words.terminal, receipt.terminal);
  printer.pair(words.card, `**** **** **** ${receipt.cardEnding}`);
  printer.pair('AID', 'A0000000000000');
  printer.rule();
  printer.pair(words.amount, `${country.currency} ${figure(receipt.total, country)}`, { size: 19, bold: true });
  printer.rule();
  printer.pair(words.approval, receipt.approval, { field: 'approval' });
  printer.y += 14;
  printer.centre(words.approved.toUpperCase(), { size: 19, bold: true });
  printer.centre(words.cardSlip);
  return printer.y;
}

function drawSlip(sheets: Sheets, left: number, bottom: number, fill: string): void {
  const teeth = Array.from({ length: WIDTH / 6 + 1 }, (_, tooth) => ({ x: left + tooth * 6, y: (tooth % 2) * 4 }));
  const edge = [
    ...teeth.map(({ x, y }) => ({ x, y: TOP + y })),
    ...teeth.toReversed().map(({ x, y }) => ({ x, y: bottom + y })),
  ];
  for (const by of [4, 2])
    sheets.shape(
      edge.map(({ x, y }) => ({ x: x + by, y: y + by })),
      { fill: '#00000014' },
    );
  sheets.shape([...edge, { x: left, y: TOP }], { fill, stroke: '#00000026' });
  for (const y of [TOP - 13, bottom - 10])
    sheets.box({ x: left + WIDTH / 2 - 56, y, width: 112, height: 27 }, { fill: '#d9c98a55', stroke: '#b8a96a33' });
}
