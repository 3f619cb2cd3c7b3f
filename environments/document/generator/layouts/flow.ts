import type { Sheets } from '../sheets.ts';
import type { Column } from './resume-heads.ts';

interface Setting {
  color: string;
  /** Heads each later page. */
  name: string;
  size: number;
}

const GREY = '#55585e';
const FOOT = 84;

/** Writes down a column, page after page. */
export class Flow {
  readonly #sheets: Sheets;
  readonly #setting: Setting;
  #column: Column;
  #y: number;

  constructor(sheets: Sheets, column: Column, setting: Setting) {
    this.#sheets = sheets;
    this.#column = column;
    this.#setting = setting;
    this.#y = column.top;
  }

  heading(text: string): void {
    const { color, size } = this.#setting;
    this.#needLines(7);
    const { left, right, headings } = this.#column;
    const y = this.#y + Math.round(1.6 * size);
    const shade = { x: left - 8, y: y - 4, width: right - left + 16, height: size + 14 };
    if (headings === 'shaded') this.#sheets.box(shade, { fill: `${color}18` });
    if (headings === 'ruled') this.#sheets.rule(left, right, y + size + 10, { stroke: color });
    const [shown, larger] = headings === 'plain' ? [text, 5] : [text.toUpperCase(), 1];
    this.#y = this.#sheets.text(shown, left, y, { size: size + larger, bold: true, color }) + 10;
  }

  paragraph(text: string, field?: string): void {
    const { left, right } = this.#column;
    this.#y = this.#sheets.paragraph(text, left, this.#y, right - left, { size: this.#setting.size, field });
  }

  entry(title: string, detail: string, when: string, field?: string): void {
    const { color, size } = this.#setting;
    this.#needLines(3);
    const { left, right } = this.#column;
    const y = this.#y + size - 6;
    if (when) this.#sheets.text(when, right, y, { size, color: GREY, align: 'right', field });
    const below = this.#sheets.text(title, left, y, { size, bold: true, field });
    this.#y = this.#sheets.text(detail, left, below, { size, color, field }) + 4;
  }

  bullet(text: string): void {
    const { size } = this.#setting;
    this.#needLines(2);
    const { left, right } = this.#column;
    this.#sheets.text('•', left + 6, this.#y, { size, color: GREY });
    this.#y = this.#sheets.paragraph(text, left + 24, this.#y, right - left - 24, { size }) + 4;
  }

  #needLines(count: number): void {
    const { name, size } = this.#setting;
    if (this.#y + count * 1.42 * size <= this.#sheets.size.height - FOOT) return;
    this.#sheets.addPage();
    this.#column = { ...this.#column, ...this.#column.later };
    const { left, right } = this.#column;
    this.#y = this.#sheets.pair([name, 'Continued'], left, right, 52, { size: 14, color: GREY }) + 10;
  }
}
