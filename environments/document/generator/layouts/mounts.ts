import type { Receipt } from '../receipt.ts';
import type { Sheets } from '../sheets.ts';

/** The sheet that a slip is taped to. */
interface Mount {
  paper: string;
  draw(sheets: Sheets, receipt: Receipt): void;
}

const PEN = { face: 'script', size: 19, color: '#1c3a8a' } as const;
const PRINT = { face: 'liberation', size: 13, color: '#55585e' } as const;

export const MOUNTS: readonly Mount[] = [
  {
    paper: '#f4f4f2',
    draw(sheets, { clerk }) {
      const { width, height } = sheets.size;
      sheets.text('EXPENSE CLAIM', 44, 34, { ...PRINT, size: 22, bold: true, color: '#26282c' });
      sheets.text('Attach one original receipt to each sheet', 44, 66, PRINT);
      sheets.text('Cost centre', width - 290, 62, PRINT);
      sheets.text(clerk.length % 2 === 0 ? 'Operations' : 'Field sales', width - 205, 52, PEN);
      sheets.rule(width - 215, width - 44, 79, { stroke: '#77797e' });
      sheets.rule(44, width - 44, 96, { stroke: '#26282c', width: 2 });
      sheets.pair(['Form EX-2', 'Keep a copy for your records'], 44, width - 44, height - 44, PRINT);
    },
  },
  {
    paper: '#efe6cf',
    draw(sheets) {
      sheets.text('Petty cash file', 60, 50, { ...PEN, size: 24, color: '#33343a' });
      sheets.shape(
        [
          { x: 56, y: 88 },
          { x: 150, y: 85 },
          { x: 240, y: 86 },
        ],
        { stroke: '#33343a', width: 1.5 },
      );
    },
  },
  {
    paper: '#f7f8f6',
    draw(sheets) {
      const { width, height } = sheets.size;
      for (let y = 96; y < height - 30; y += 32) sheets.rule(0, width, y, { stroke: '#dde6ef' });
      for (const share of [0.3, 0.7])
        sheets.box({ x: 10, y: height * share, width: 20, height: 20 }, { fill: '#b9bbbd' }, 10);
      sheets.text('To be reimbursed', 70, 66, PEN);
    },
  },
  {
    paper: '#ececee',
    draw(sheets) {
      const { width, height } = sheets.size;
      for (const reach of [9, 6, 3])
        sheets.box({ x: width - reach, y: 0, width: reach, height }, { fill: '#00000018' });
      sheets.text('Scanned at the front office', 44, height - 40, { ...PRINT, size: 12 });
    },
  },
];
