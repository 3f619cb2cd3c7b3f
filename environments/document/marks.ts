import { holdsAny } from '../../src/core/answers.ts';
import { unique } from '../../src/core/collections.ts';
import { InputError } from '../../src/core/errors.ts';
import { type Box, encloses, inflate, wholeOf } from '../../src/core/geometry.ts';
import type { DocumentTask, Mark } from '../../src/core/schema/document-task.ts';
import { didYouMean, plural } from '../../src/core/text.ts';
import { boxAround, cornersOf, type SourcePage, type TextRun } from './source.ts';

/** In the page's own units. */
export interface PageBox {
  page: number;
  box: Box;
}

// Anything shorter, such as a count, is as likely to be something else's.
const SHORTEST_ANSWER = 3;

export function assertHasPage(pages: readonly SourcePage[], page: number): SourcePage {
  const found = pages[page - 1];
  if (found) return found;
  throw new InputError(`there is no page ${page}: the document has ${plural(pages.length, 'page')}. Name one of them.`);
}

/** Every place that a mark names. A mark that names none is an error, since the answer would go unprotected. */
export function locate(mark: Mark, pages: readonly SourcePage[]): PageBox[] {
  if (typeof mark === 'string') {
    const found = findText([mark], pages);
    if (found.length > 0) return found;
    const why = pages.some(({ runs }) => runs.length > 0)
      ? `"${mark}" is not in the document's text`
      : 'the document has only images, and no text to search';
    throw new InputError(`${why}. Give a box, as {page: 1, x: 40, y: 600, width: 300, height: 30}.`);
  }
  if ('field' in mark) {
    const found = pages.flatMap(({ runs }, index) =>
      around(
        runs.filter(({ field }) => field === mark.field),
        index + 1,
      ),
    );
    if (found.length > 0) return found;
    const fields = unique(pages.flatMap(({ runs }) => runs.flatMap(({ field }) => field ?? [])));
    const fix =
      fields.length > 0 ? `It has ${fields.join(', ')}.` : 'Only generated ones have fields: give text or a box.';
    throw new InputError(`the document has no field "${mark.field}".${didYouMean(mark.field, fields)} ${fix}`);
  }
  const { page, ...box } = mark;
  const { size, unit } = assertHasPage(pages, page);
  if (encloses(inflate(wholeOf(size), 1), box)) return [{ page, box }];
  throw new InputError(
    `the box leaves page ${page}, which is ${Math.round(size.width)} by ${Math.round(size.height)} ${unit}. ` +
      'Measure from its top left corner, as it is shown.',
  );
}

/** Wherever the answer is written out. Empty if that cannot be told. */
export function findAnswer({ answer, alsoRight = [], choices }: DocumentTask, pages: readonly SourcePage[]): PageBox[] {
  const forms = choices ? [] : [answer, ...alsoRight];
  return findText(
    forms.filter((form) => form.length >= SHORTEST_ANSWER),
    pages,
  );
}

/** Compares as answers are compared, and gives whole lines, so that a value keeps its label. */
function findText(forms: readonly string[], pages: readonly SourcePage[]): PageBox[] {
  if (forms.length === 0) return [];
  const holds = (...lines: TextRun[][]): boolean => holdsAny(lines.map(textOf).join(' '), forms);
  return pages.flatMap(({ runs }, index) => {
    const lines = linesOf(runs);
    return lines.flatMap((line, at) => {
      const next = lines[at + 1] ?? [];
      if (holds(line)) return around(line, index + 1);
      return holds(line, next) && !holds(next) ? around([...line, ...next], index + 1) : [];
    });
  });
}

function linesOf(runs: readonly TextRun[]): TextRun[][] {
  const middle = ({ box }: TextRun): number => box.y + box.height / 2;
  const lines: TextRun[][] = [];
  for (const run of runs.toSorted((a, b) => middle(a) - middle(b))) {
    const [first] = lines.at(-1) ?? [];
    if (first && middle(run) - middle(first) < Math.min(run.box.height, first.box.height) / 2) lines.at(-1)?.push(run);
    else lines.push([run]);
  }
  return lines.map((line) => line.sort((a, b) => a.box.x - b.box.x));
}

/** A PDF may break a word into several runs. */
function textOf(line: readonly TextRun[]): string {
  const touches = ({ box }: TextRun, before?: Box): boolean =>
    before !== undefined && box.x - before.x - before.width < box.height / 10;
  return line.map((run, at) => (touches(run, line[at - 1]?.box) ? run.text : ` ${run.text}`)).join('');
}

function around(runs: readonly TextRun[], page: number): PageBox[] {
  return runs.length === 0 ? [] : [{ page, box: boxAround(runs.flatMap(({ box }) => cornersOf(box))) }];
}
