import { dateText, money } from '../bill.ts';
import { inTurn } from '../dice.ts';
import type { Receipt } from '../receipt.ts';
import { Sheets } from '../sheets.ts';
import { type ItemTable, tableHead, tableRow, totals } from './items.ts';

const PEN = { face: 'script', size: 19, color: '#1c3a8a' } as const;

/** The carbon copy from a receipt book, filled in with a pen. */
export function padReceipt(receipt: Receipt, seed: number): Sheets {
  const { shop, words, country, cash } = receipt;
  const paper = inTurn(['#fbf3c9', '#fbe6e6', '#e9f2e4'], seed);
  const sheets = new Sheets({ width: 860, height: 1120 }, inTurn(['times', 'liberation'], seed), paper);
  const [left, right, ink] = [56, 804, { color: shop.color }];
  sheets.addPage(inTurn([0.5, -0.6], seed));
  sheets.rule(-20, 880, 34, { stroke: '#00000055', dash: [3, 5] });
  sheets.icon(shop.icon, { x: left, y: 74 }, 60, shop.color);
  sheets.text(shop.name, left + 76, 66, { ...ink, size: 28, bold: true, field: 'seller' });
  sheets.lines([shop.trade, receipt.address.join(', ')], left + 76, 106, { ...ink, size: 14 });
  sheets.text(words.receipt.toUpperCase(), right, 66, { ...ink, size: 20, bold: true, align: 'right' });
  sheets.text(`No. ${receipt.number}`, right, 96, {
    face: 'courier',
    size: 22,
    color: '#b3261e',
    align: 'right',
    field: 'number',
  });
  const blank = (label: string, entry: string, x: number, y: number, field?: string): void => {
    const start = x + sheets.widthOf(label) + 10;
    sheets.text(label, x, y + 5, { ...ink, field });
    sheets.text(entry, start + 8, y, { ...PEN, field });
    sheets.rule(start, x + 340, y + 26, { stroke: shop.color, dash: [1, 2] });
  };
  blank(words.date, dateText(receipt.day, country), left, 186, 'date');
  blank(words.clerk, receipt.clerk, right - 340, 186);
  const table: ItemTable = { left, right, look: 'grid', color: shop.color, rowHeight: 40, entries: PEN };
  let y = tableHead(sheets, receipt, table, 246);
  for (let row = 0; row < 8; row++) y = tableRow(sheets, receipt, table, row, y);
  y = totals(sheets, receipt, table, y + 10) + 30;
  if (cash) {
    blank(words.cash, money(cash, country), right - 340, y);
    blank(words.change, money(cash - receipt.total, country), right - 340, y + 44, 'change');
  } else blank(words.card, `ending ${receipt.cardEnding}`, right - 340, y, 'card');
  sheets.pair([words.thanks, receipt.taxId], left, right, 1062, { ...ink, size: 13 });
  return sheets;
}
