import { oneLine } from '../../core/text.ts';
import type { Cell, Grid, Sheet } from './sheet.ts';

const SPELLED: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '`': '\\textasciigrave{}',
  '"': "{''}",
  '–': '--',
  // At the start of a row, these would be read as arguments of the line break before them.
  '[': '{[}',
  ']': '{]}',
  '*': '{*}',
  // Before another hyphen, with which it would make a dash.
  '-': '-{}',
};

// One emoji in a judge's reason would stop pdfLaTeX, so it gets their numbers. Engines that read Unicode get the text.
const BEYOND_PDFLATEX = /[^ -~¡¿£€°À-ÏÑ-Ýß-ïñ-ýÿĆćČčŁłŃńŒœŚśŠšŹ-ž‘’“”—…]+/gu;

/** A fragment to `\input`. Its packages are named in its first line. */
export function toLatex({ lead = [], grids, notes }: Sheet): string {
  const packages = grids.some(({ long }) => long) ? 'booktabs,longtable' : 'booktabs';
  const small = (note: string): string => `\\noindent{\\footnotesize ${escapeLatex(note)}\\par}`;
  return `${[`% Needs \\usepackage{${packages}}`, ...lead.map(small), grids.map(gridOf).join('\n\\par\\medskip\n'), '\\par\\smallskip', ...notes.map(small)].join('\n')}\n`;
}

export function escapeLatex(text: string): string {
  return oneLine(text)
    .replace(/[\\^~<>|`"–[\]*{}$&#_%]|-(?=-)/g, (sign) => SPELLED[sign] ?? `\\${sign}`)
    .replace(BEYOND_PDFLATEX, (run) => `\\ifdefined\\Umathcode{}${run}\\else{}${[...run].map(codeOf).join(' ')}\\fi{}`);
}

function codeOf(sign: string): string {
  return `U+${sign.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
}

function gridOf({ head, rows, long }: Grid): string {
  const line = (cells: readonly Cell[]): string => `\\raggedright ${cells.map(cellOf).join(' & ')} \\\\`;
  const wrapped = (share: number): string => `p{${share}\\linewidth}`;
  const [name, columns] = long
    ? ['longtable', `${wrapped(0.25)}${'l'.repeat(head.length - 2)}${wrapped(0.25)}`]
    : ['tabular', `${wrapped(0.21)}${'c'.repeat(head.length - 1)}`];
  return [
    `${long ? '{\\scriptsize' : '{\\small\\noindent'}\\setlength{\\tabcolsep}{2pt}\\begin{${name}}{${columns}}`,
    '\\toprule',
    line(head),
    long ? '\\midrule\\endhead' : '\\midrule',
    ...rows.map(line),
    '\\bottomrule',
    `\\end{${name}}}`,
  ].join('\n');
}

function cellOf(cell: Cell): string {
  const [main = '', ...lesser] = [cell].flat().map(escapeLatex);
  if (lesser.length === 0) return main;
  const lines = [main, ...lesser.map((text) => `{\\scriptsize ${text}}`)];
  return `\\begin{tabular}[t]{@{}c@{}}${lines.join('\\\\')}\\end{tabular}`;
}
