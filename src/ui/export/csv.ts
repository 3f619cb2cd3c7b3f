// The build for browsers runs in Node too, so the page and the command write the same bytes.
import { stringify } from 'csv-stringify/browser/esm/sync';
import type { Records } from './sheet.ts';

// A spreadsheet may split at a semicolon, a tab or a line's end whatever the quotes say, and may trim a cell.
const FORMULA_START = /(^|[;\t\n])(?=[ \u00a0"]*[=+\-@＝＋－＠])/g;

/** A NUL stops many readers, and standard output lets no control character through. */
function inert(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]/gu, '\uFFFD')
    .replace(FORMULA_START, "$1'");
}

/** No text can start a formula: an apostrophe goes before any that could. */
export function toCsv(records: Records, columns: readonly string[]): string {
  return stringify(records, {
    columns: [...columns],
    header: true,
    quoted_match: /[;\t\n]/,
    escape_formulas: true,
    cast: { boolean: String, string: inert },
  });
}

/** Without the mark, Excel reads a file in the system's old code page. */
export const BYTE_ORDER_MARK = '\uFEFF';
