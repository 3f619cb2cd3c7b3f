import { dateText } from '../bill.ts';
import { inTurn } from '../dice.ts';
import type { Receipt } from '../receipt.ts';
import { Sheets } from '../sheets.ts';
import { type ItemTable, tableHead, tableRow, totals } from './items.ts';

/** A receipt that came by e-mail, as a browser prints it. */
export function onlineReceipt(receipt: Receipt, seed: number): Sheets {
  const { shop, words, country } = receipt;
  const sheets = new Sheets(country.paper, inTurn(['inter', 'source', 'roboto'], seed), '#fff');
  const { width, height } = sheets.size;
  const [left, right] = [80, width - 80];
  const faint = { size: 13, color: '#62666d' };
  sheets.addPage();
  sheets.pair([`Your receipt from ${shop.name}`, '1/1'], 30, width - 30, 20, { ...faint, face: 'liberation' });
  sheets.text(`https://${receipt.domain}/orders`, 30, height - 36, { ...faint, face: 'liberation' });
  sheets.box({ x: left, y: 80, width: right - left, height: 110 }, { fill: `${shop.color}16` }, 12);
  sheets.icon(shop.icon, { x: left + 26, y: 109 }, 52, shop.color);
  sheets.text(shop.name, left + 94, 104, { size: 28, bold: true, color: shop.color, field: 'seller' });
  sheets.text(shop.trade, left + 94, 143, { color: '#4b4f56' });
  sheets.text('Thank you for your order', left, 222, { size: 22, bold: true });
  sheets.text('We have received your payment. Please keep this receipt.', left, 258, { color: '#4b4f56' });
  const facts = [
    ['number', words.receiptNumber, receipt.number],
    ['date', words.date, dateText(receipt.day, country)],
    ['card', words.card, `Ending in ${receipt.cardEnding}`],
  ] as const;
  for (const [column, [field, label, value]] of facts.entries()) {
    const x = left + column * 250;
    sheets.text(value, x, sheets.text(label.toUpperCase(), x, 312, { ...faint, field }), { size: 17, field });
  }
  const table: ItemTable = { left, right, look: inTurn(['ruled', 'plain'], seed), color: shop.color, rowHeight: 42 };
  const below = receipt.lines.reduce(
    (y, _, index) => tableRow(sheets, receipt, table, index, y),
    tableHead(sheets, receipt, table, 390),
  );
  totals(sheets, receipt, table, below + 16);
  sheets.rule(left, right, height - 130);
  const footer = [`Questions? Write to help@${receipt.domain}`, [...receipt.address, receipt.taxId].join(' · ')];
  sheets.lines(footer, width / 2, height - 114, { ...faint, align: 'center' });
  return sheets;
}
