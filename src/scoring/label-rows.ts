import { CsvError, type Options, parse } from 'csv-parse/sync';
import { recordOf, sum } from '../core/collections.ts';
import { InputError, messageOf } from '../core/errors.ts';
import { MAX_DEPTH, MAX_LABEL_ROWS, tooDeep, tooMany } from '../core/limits.ts';
import { normaliseText } from '../core/text.ts';

const COLUMNS = ['episode', 'scenario', 'arm', 'repeat', 'score', 'outcome'] as const;
type Column = (typeof COLUMNS)[number];

/** A cell that is missing or stands for no value is empty. */
export type LabelRow = Record<Column, string> & { file: string; line: number };

export const COLUMNS_NEEDED = '"episode" or "scenario", and "score" or "outcome"';

const HEADER_REACH = 1000;
const DELIMITERS = [',', ';', '\t', '|'];
const CSV: Options = { relax_column_count: true, relax_quotes: true, ltrim: true, record_delimiter: '\n' };
const EMPTY_CELL = /^(null|none|nan|#?n\/?a|[-–—])$/i;
const JSON_START = /^(\s*(#|\/\/).*\n)*\s*(\{|\[\s*[{\]/])/;
// A quote that is never closed takes the rest of its line, or each later one would search that again.
const JSON_TOKEN = /("[^"\\\n]*(?:\\.[^"\\\n]*)*"?)([ \t]*:)?|(?:#|\/\/).*|\n|\S/g;

export function faultAt({ file, line }: Pick<LabelRow, 'file' | 'line'>, message: string): InputError {
  return new InputError(`${file}:${line}: ${message}`);
}

/** Reads CSV, TSV, JSON Lines or a JSON array. The content tells which, not the file's name. */
export function readLabelRows(content: string, file: string): LabelRow[] {
  const text = content
    .replaceAll('\uFEFF', '')
    .replace(/\r\n?/g, '\n')
    .replace(/^```\w*$/gm, '');
  return JSON_START.test(text) ? jsonRows(text, file) : tableRows(text, file);
}

function addRow(rows: LabelRow[], row: LabelRow): void {
  if (rows.push(row) > MAX_LABEL_ROWS) throw tooMany(`${row.file}:${row.line}`, MAX_LABEL_ROWS, 'rows');
}

function tableRows(text: string, file: string): LabelRow[] {
  const lines = text.split('\n', HEADER_REACH);
  const { start, delimiter } = findHeader(lines, file);
  const rows: LabelRow[] = [];
  let header: string[] | undefined;
  let line = start + 1;
  const take = (cells: string[]): void => {
    const place = { file, line };
    header ??= cells.map(columnName);
    const names = header;
    const isHeader = names.every((name, index) => name === columnName(cells[index] ?? ''));
    if (isHeader || cells.every((cell) => !cell.trim()) || /^#\s/.test(cells[0] ?? '')) return;
    if (cells.slice(names.length).some((cell) => cell.trim())) {
      throw faultAt(
        place,
        `this row has more cells than the header. Quote text that holds ${JSON.stringify(delimiter)}.`,
      );
    }
    addRow(rows, rowOf(names, cells, place));
  };
  try {
    parse(text.slice(sum(lines.slice(0, start).map(({ length }) => length + 1))), {
      ...CSV,
      delimiter,
      on_record: (cells, info) => {
        take(cells);
        line = start + info.lines + 1;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw faultAt({ file, line }, 'a quote in this row is not closed. Close it, and double any quote inside a cell.');
  }
  return rows;
}

/** Whatever stands above it, such as a title or `sep=`, is passed over. */
function findHeader(lines: readonly string[], file: string): { start: number; delimiter: string } {
  for (const [start, line] of lines.entries()) {
    if (!/score|outcome/i.test(line)) continue;
    for (const delimiter of DELIMITERS) {
      const [cells = []] = parse(line, { ...CSV, delimiter, skip_records_with_error: true });
      const has = (...names: Column[]): boolean =>
        cells.some((cell) => names.some((name) => name === columnName(cell)));
      if (!has('episode', 'scenario') || !has('score', 'outcome')) continue;
      refuseRepeatedColumn(cells, { file, line: start + 1 });
      return { start, delimiter };
    }
  }
  throw faultAt(
    { file, line: 1 },
    `no header was found. Save the labels as CSV, TSV, JSON Lines or a JSON array, with the columns ${COLUMNS_NEEDED}.`,
  );
}

/** Cuts out each object, since JSON.parse tells neither its line nor that a key came twice. */
function jsonRows(text: string, file: string): LabelRow[] {
  const rows: LabelRow[] = [];
  let open: { index: number; line: number; keys: string[] } | undefined;
  let [line, depth, arrays] = [1, 0, 0];
  for (const { 0: token, 1: quoted, 2: colon, index } of text.matchAll(JSON_TOKEN)) {
    if (token === '\n') line++;
    else if (token === '{') {
      open ??= { index, line, keys: [] };
      if (++depth > MAX_DEPTH) throw tooDeep(`${file}:${line}`);
    } else if (open) {
      if (token === '[' && ++depth > MAX_DEPTH) throw tooDeep(`${file}:${line}`);
      if (token === ']' && depth > 1) depth--;
      if (quoted && colon && depth === 1) open.keys.push(quoted.slice(1, -1));
      if (token !== '}' || --depth > 0) continue;
      addRow(rows, jsonRow(text.slice(open.index, index + 1), open.keys, { file, line: open.line }));
      open = undefined;
    } else if (token === '[' || token === ']') arrays += token === '[' ? 1 : -1;
    else if (!/^(,|#|\/\/)/.test(token)) {
      throw faultAt({ file, line }, 'this is not a JSON object. Write each row as {"episode": "...", "score": 3}.');
    }
  }
  if (open) throw faultAt({ file, line: open.line }, 'this JSON object is not closed. Check its quotes and braces.');
  if (arrays !== 0)
    throw faultAt({ file, line }, 'the brackets of the array do not match. Check that the file is whole.');
  return rows;
}

function jsonRow(source: string, keys: readonly string[], place: Pick<LabelRow, 'file' | 'line'>): LabelRow {
  let value: object;
  try {
    value = JSON.parse(mendJson(source));
  } catch (error) {
    throw faultAt(place, `correct the JSON of the object that starts here: ${normaliseText(messageOf(error))}`);
  }
  refuseRepeatedColumn(keys, place);
  const cells = Object.values(value).map((cell) => (typeof cell === 'string' ? cell : JSON.stringify(cell)));
  return rowOf(Object.keys(value).map(columnName), cells, place);
}

/** Python writes an empty cell as NaN, and deleting a last field leaves its comma. */
function mendJson(source: string): string {
  return source.replace(/"[^"\\]*(?:\\.[^"\\]*)*"?|\bNaN\b|,(?=\s*[}\]])/g, (token) => {
    if (token === 'NaN') return 'null';
    return token === ',' ? '' : token;
  });
}

function refuseRepeatedColumn(names: readonly string[], place: Pick<LabelRow, 'file' | 'line'>): void {
  const repeated = COLUMNS.find((column) => names.filter((name) => columnName(name) === column).length > 1);
  if (repeated) throw faultAt(place, `"${repeated}" is given twice. Remove or rename the one that is not meant.`);
}

function rowOf(columns: readonly string[], cells: readonly string[], place: Pick<LabelRow, 'file' | 'line'>): LabelRow {
  return { ...place, ...recordOf(COLUMNS, (column) => cellValue(cells[columns.indexOf(column)] ?? '')) };
}

function columnName(cell: string): string {
  return cellValue(cell).toLowerCase();
}

/** Spreadsheets keep a cell as text with a leading apostrophe, or as ="...". */
function cellValue(cell: string): string {
  const value = cell
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^=?"(.*)"$|^'(.*?)'?$/, '$1$2')
    .trim();
  return EMPTY_CELL.test(value) ? '' : value;
}
