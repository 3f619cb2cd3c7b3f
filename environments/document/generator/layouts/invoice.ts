import { dateText } from '../bill.ts';
import { inTurn } from '../dice.ts';
import type { Invoice } from '../invoice.ts';
import { Sheets } from '../sheets.ts';
import type { Face } from '../typefaces.ts';
import { type ItemTable, tableHead, tableRow, totals } from './items.ts';
import { LETTERHEADS } from './letterheads.ts';

const FACES: Face[] = ['inter', 'liberation', 'roboto', 'courier', 'source', 'lora', 'narrow', 'times', 'source'];
const LOOKS: ItemTable['look'][] = ['plain', 'striped', 'ruled', 'grid'];
const PAPERS = ['#fff', '#fff', '#fbf9f2', '#f5f5f4', '#fff'];
const MARGIN = 64;
const FAINT = { size: 13, color: '#5d6168' };
// Room for the totals, and for the payment details under them.
const TOTALS_HEIGHT = 170;
const PAYMENT_HEIGHT = 150;

export function invoicePages(invoice: Invoice, seed: number): Sheets {
  const { supplier, words, country } = invoice;
  const paper = inTurn(PAPERS, seed - 1);
  const sheets = new Sheets(country.paper, inTurn(FACES, seed - 1), paper);
  const [left, right, foot] = [MARGIN, sheets.size.width - MARGIN, sheets.size.height - 110];
  const look = inTurn(LOOKS, seed + Math.floor((seed - 1) / 4));
  const table: ItemTable = { left, right, look, color: supplier.color, rowHeight: inTurn([34, 38, 36], seed) };
  // What is not white has been through a scanner.
  const tilt = paper === '#fff' ? 0 : inTurn([0.35, -0.3], seed);
  const turnPage = (): number => {
    sheets.addPage(tilt);
    sheets.pair([supplier.name, `${words.invoice} ${invoice.number}`], left, right, 52, {
      bold: true,
      color: supplier.color,
    });
    sheets.rule(left, right, 82);
    return 116;
  };
  sheets.addPage(tilt);
  inTurn(LETTERHEADS, seed + 1)(sheets, invoice, left, right);
  drawParties(sheets, invoice, table);
  let y = tableHead(sheets, invoice, table, 376);
  for (const index of invoice.lines.keys()) {
    const needed = table.rowHeight + (index === invoice.lines.length - 1 ? TOTALS_HEIGHT : 0);
    if (y + needed > foot) {
      sheets.text(words.continued, right, y + 10, { ...FAINT, align: 'right' });
      y = tableHead(sheets, invoice, table, turnPage());
    }
    y = tableRow(sheets, invoice, table, index, y);
  }
  y = totals(sheets, invoice, table, y + 16) + 60;
  if (supplier.terms || y + PAYMENT_HEIGHT > foot) y = turnPage();
  if (supplier.terms) y = drawTerms(sheets, invoice, table, y) + 40;
  drawPayment(sheets, invoice, table, y);
  sheets.onEachPage((page, of) => {
    const details = `billing@${invoice.domain}  ·  ${invoice.taxId}`;
    sheets.rule(left, right, foot + 48);
    sheets.pair([details, `${words.page} ${page}/${of}`], left, right, foot + 58, FAINT);
  });
  return sheets;
}

function drawParties(sheets: Sheets, invoice: Invoice, { left, right }: ItemTable): void {
  const { words, country } = invoice;
  sheets.text(words.billTo.toUpperCase(), left, 232, { ...FAINT, bold: true, field: 'customer' });
  sheets.text(invoice.supplier.customer, left, 254, { size: 17, bold: true, field: 'customer' });
  sheets.lines([invoice.clerk, ...invoice.customerAddress], left, 280);
  const facts = [
    ['number', words.invoiceNumber, invoice.number],
    ['date', words.date, dateText(invoice.day, country)],
    ['due', words.due, dateText(invoice.dueDay, country)],
    ['order', words.order, invoice.order],
  ] as const;
  for (const [row, [field, label, value]] of facts.entries())
    sheets.pair([label, value], right - 310, right, 232 + row * 28, { field, bold: field === 'number' });
}

function drawTerms(sheets: Sheets, invoice: Invoice, { left, right, color }: ItemTable, top: number): number {
  const { words, country } = invoice;
  const terms = [
    [undefined, words.priceTerm],
    ['interest', words.lateTerm.replace(/\bN\b/, `${invoice.interest}%`.replace('.', country.signs[1] ?? '.'))],
    ['claims', words.claimsTerm.replace(/\bN\b/, `${invoice.claimDays}`)],
    [undefined, words.titleTerm],
    [undefined, words.liabilityTerm],
    [undefined, words.lawTerm],
  ] as const;
  let y = sheets.text(words.terms, left, top, { size: 19, bold: true, color }) + 10;
  for (const [index, [field, term]] of terms.entries()) {
    sheets.text(`${index + 1}.`, left, y);
    y = sheets.paragraph(term, left + 28, y, right - left - 28, { field }) + 12;
  }
  return y;
}

function drawPayment(sheets: Sheets, invoice: Invoice, { left, color }: ItemTable, top: number): void {
  const { words } = invoice;
  const [x, end] = [left + 14, left + 346];
  sheets.box({ x: left, y: top, width: 360, height: 140 }, { fill: `${color}0e`, stroke: `${color}55` }, 4);
  sheets.text(words.payment, x, top + 12, { size: 16, bold: true, color });
  sheets.lines(
    [words.bankName, words.account === 'IBAN' ? invoice.account : `${words.account} ${invoice.account}`],
    x,
    top + 44,
    { size: 14 },
  );
  sheets.pair([words.reference, invoice.reference], x, end, top + 104, { bold: true, field: 'reference' });
}
