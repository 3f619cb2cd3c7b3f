import type { Invoice } from '../invoice.ts';
import type { Sheets } from '../sheets.ts';

/** Draws the top 200 pixels of an invoice's first page, between two margins. */
type Letterhead = (sheets: Sheets, invoice: Invoice, left: number, right: number) => void;

const SMALL = { size: 14, color: '#55585e' };

const band: Letterhead = (sheets, { supplier, words, address }, left, right) => {
  const white = { color: '#fff' };
  sheets.box({ x: -10, y: -10, width: sheets.size.width + 20, height: 160 }, { fill: supplier.color });
  sheets.icon(supplier.icon, { x: left, y: 50 }, 52, '#fff');
  sheets.text(supplier.name, left + 68, 46, { ...white, size: 26, bold: true, field: 'seller' });
  sheets.text(supplier.trade, left + 68, 84, white);
  sheets.text(words.invoice.toUpperCase(), right, 54, { ...white, size: 32, align: 'right' });
  sheets.text(address.join('  ·  '), left, 164, SMALL);
};

const centred: Letterhead = (sheets, { supplier, words, address }, left, right) => {
  const middle = (left + right) / 2;
  sheets.text(supplier.name, middle, 48, {
    size: 31,
    bold: true,
    color: supplier.color,
    align: 'center',
    field: 'seller',
  });
  sheets.lines([supplier.trade, address.join('  |  ')], middle, 94, { ...SMALL, align: 'center' });
  for (const y of [146, 150]) sheets.rule(left, right, y, { stroke: supplier.color });
  sheets.text([...words.invoice.toUpperCase()].join(' '), middle, 168, { size: 20, bold: true, align: 'center' });
};

const badge: Letterhead = (sheets, { supplier, words, address }, left, right) => {
  sheets.box({ x: -10, y: -10, width: 26, height: sheets.size.height + 20 }, { fill: supplier.color });
  sheets.text(words.invoice, left, 56, { size: 46, bold: true, color: supplier.color });
  sheets.box({ x: right - 64, y: 54, width: 64, height: 64 }, { fill: supplier.color }, 32);
  sheets.icon(supplier.icon, { x: right - 50, y: 68 }, 36, '#fff');
  sheets.text(supplier.name, right - 80, 54, { size: 20, bold: true, align: 'right', field: 'seller' });
  sheets.lines([supplier.trade, ...address], right - 80, 86, { ...SMALL, align: 'right' });
};

const form: Letterhead = (sheets, { supplier, words, address }, left, right) => {
  sheets.box({ x: left, y: 48, width: right - left, height: 136 }, { stroke: supplier.color, width: 2 });
  sheets.box(
    { x: right - 210, y: 48, width: 210, height: 136 },
    { fill: `${supplier.color}1c`, stroke: supplier.color },
  );
  sheets.icon(supplier.icon, { x: left + 20, y: 84 }, 60, supplier.color);
  sheets.text(supplier.name.toUpperCase(), left + 98, 64, { size: 22, bold: true, field: 'seller' });
  sheets.lines(address, left + 98, 102, SMALL);
  sheets.text(words.invoice.toUpperCase(), right - 105, 98, {
    size: 27,
    bold: true,
    color: supplier.color,
    align: 'center',
  });
};

export const LETTERHEADS: readonly Letterhead[] = [centred, band, badge, form];
