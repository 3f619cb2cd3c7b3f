import { type Bill, figure, money } from '../bill.ts';
import type { Sheets, TextStyle } from '../sheets.ts';

export interface ItemTable {
  left: number;
  right: number;
  look: 'ruled' | 'striped' | 'grid' | 'plain';
  color: string;
  rowHeight: number;
  /** For what is filled in by hand. */
  entries?: TextStyle;
}

export function tableHead(sheets: Sheets, { words }: Bill, table: ItemTable, y: number): number {
  const { left, right, look, color } = table;
  const box = { x: left, y, width: right - left, height: 32 };
  if (look === 'striped') sheets.box(box, { fill: color });
  else if (look === 'grid') sheets.box(box, { fill: `${color}1c`, stroke: color });
  else sheets.rule(left, right, y + 31, { stroke: color, width: look === 'ruled' ? 2 : 1 });
  const style = { size: 14, bold: true, color: look === 'striped' ? '#fff' : color };
  drawCells(sheets, [words.item, words.quantity, words.price, words.amount], table, y + 7, style);
  return y + 32;
}

/** Past the bill's last line, the row is empty. */
export function tableRow(sheets: Sheets, { lines, country }: Bill, table: ItemTable, index: number, y: number): number {
  const { left, right, look, color, rowHeight: height, entries } = table;
  if (look === 'striped' && index % 2 === 1)
    sheets.box({ x: left, y, width: right - left, height }, { fill: `${color}12` });
  if (look === 'ruled') sheets.rule(left, right, y + height - 1);
  if (look === 'grid') {
    for (const x of [left, right - 330, right - 255, right - 130])
      sheets.box({ x, y, width: right - x, height }, { stroke: color });
  }
  const line = lines[index];
  if (line) {
    const cells = [line.name, `${line.quantity}`, figure(line.price, country), figure(line.amount, country)];
    const top = y + (height - 1.3 * (entries?.size ?? 15)) / 2;
    drawCells(sheets, cells, table, top, { ...entries, field: `item-${index + 1}` });
  }
  return y + height;
}

export function totals(sheets: Sheets, bill: Bill, { right, look, color, entries }: ItemTable, top: number): number {
  const { country } = bill;
  const left = right - 300;
  const row = (label: string, amount: number, y: number, style: TextStyle): number => {
    sheets.text(label, left + 10, y, style);
    return sheets.text(money(amount, country), right - 10, y, { ...style, ...entries, align: 'right' }) + 6;
  };
  const y = bill.charges.reduce((at, { label, amount, field }) => row(label, amount, at, { field }), top + 18) + 4;
  if (look === 'striped') sheets.box({ x: left, y, width: 300, height: 42 }, { fill: color });
  else if (look === 'grid') sheets.box({ x: left, y, width: 300, height: 42 }, { stroke: color, width: 2 });
  else sheets.rule(left, right, y, { stroke: color, width: 2 });
  const style = { size: 18, bold: true, color: look === 'striped' ? '#fff' : color, field: 'total' };
  return row(`${bill.words.total} (${country.currency})`, bill.total, y + 9, style) + 6;
}

function drawCells(
  sheets: Sheets,
  [name = '', ...figures]: string[],
  table: ItemTable,
  y: number,
  style: TextStyle,
): void {
  sheets.text(name, table.left + 10, y, style);
  for (const [column, fromRight] of [265, 140, 10].entries())
    sheets.text(figures[column] ?? '', table.right - fromRight, y, { ...style, align: 'right' });
}
