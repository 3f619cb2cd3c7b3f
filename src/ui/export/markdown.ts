import { oneLine } from '../../core/text.ts';
import type { Cell, Grid, Sheet } from './sheet.ts';

const HARMLESS = /^(?:[\p{L}\p{N} ,.:;%()/"'=?+–-]|\[\d+(?:, \d+)*\](?![(:]))*$/u;
const LINKED = /:\/\/|www\.|:\w+:/i;

export function toMarkdown({ lead = [], grids, notes }: Sheet): string {
  return `${[...lead.map(noteOf), ...grids.map(gridOf), ...notes.map(noteOf)].join('\n\n')}\n`;
}

/** Backslashes would not do: GitHub links addresses and mentions even when they are escaped. */
export function codeSpan(line: string): string {
  const longest = (line.match(/`+/g) ?? []).reduce((most, ticks) => Math.max(most, ticks.length), 0);
  const fence = '`'.repeat(longest + 1);
  return `${fence} ${line} ${fence}`;
}

function gridOf({ head, rows }: Grid): string {
  const lines = [head.map(cellOf), head.map(() => '---'), ...rows.map((row) => row.map(cellOf))];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function cellOf(cell: Cell): string {
  const [main = '', ...lesser] = [cell].flat();
  // A bar ends a cell even within a code span, unless an odd number of backslashes stands before it.
  return inert(lesser.length > 0 ? `${main} (${lesser.join(', ')})` : main).replace(/(\\*)\|/g, '$1$1\\|');
}

/** At the start of a line, a dash or a number would open a list. */
function noteOf(note: string): string {
  return /^[\p{L}[]/u.test(note) ? inert(note) : codeSpan(oneLine(note));
}

function inert(text: string): string {
  const line = oneLine(text);
  return HARMLESS.test(line) && !LINKED.test(line) ? line : codeSpan(line);
}
