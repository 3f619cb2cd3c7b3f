import { toCsv } from './csv.ts';
import { toLatex } from './latex.ts';
import { toMarkdown } from './markdown.ts';
import type { Records, Sheet } from './sheet.ts';

export const EXPORT_FORMATS = {
  csv: { name: 'CSV', extension: 'csv' },
  markdown: { name: 'Markdown', extension: 'md' },
  latex: { name: 'LaTeX', extension: 'tex' },
} as const;
export type ExportFormat = keyof typeof EXPORT_FORMATS;

export interface Exportable {
  columns: readonly string[];
  records(): Records;
  sheet(): Sheet;
}

export function render({ columns, records, sheet }: Exportable, format: ExportFormat): string {
  if (format === 'csv') return toCsv(records(), columns);
  return (format === 'markdown' ? toMarkdown : toLatex)(sheet());
}
