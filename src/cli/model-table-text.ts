import { oneLine } from '../core/text.ts';
import type { ModelTable } from '../ui/export/model-table.ts';
import type { Sheet } from '../ui/export/sheet.ts';
import { sheetOf } from '../ui/export/table.ts';
import { table } from './output.ts';

export function modelTableText(models: ModelTable): string {
  return sheetText(sheetOf(models));
}

export function sheetText({ lead = [], grids, notes }: Sheet): string {
  const drawn = grids.map(({ head, rows }) =>
    table(
      head,
      rows.map((row) => row.map((cell) => [cell].flat().map(oneLine).join('\n'))),
    ),
  );
  return [...lead.map(oneLine), ...drawn, ...notes.map(oneLine)].join('\n');
}
