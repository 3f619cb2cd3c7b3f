import type { Frame, Reading } from '../../src/core/environment.ts';
import { InputError } from '../../src/core/errors.ts';
import { type Box, inflate, snap } from '../../src/core/geometry.ts';
import { hashJson, sha256 } from '../../src/core/hash.ts';
import { MAX_PAGES } from '../../src/core/limits.ts';
import { type DocumentTask, filesOfDocument } from '../../src/core/schema/document-task.ts';
import { Recent } from '../../src/host/recent.ts';
import { type PaintedPage, paintPage, scaleOf, withRoomForStamp } from './frame.ts';
import { assertHasPage, findAnswer, locate, type PageBox } from './marks.ts';
import { openFile, openGenerated } from './open-source.ts';
import type { Source, SourcePage } from './source.ts';

/** A task's document, with the task's marks found on it. */
export interface OpenDocument {
  sha256: string;
  pageCount: number;
  view(page: number, signal: AbortSignal): Promise<{ frame: Frame; reading: Reading }>;
}

export type ReadTaskFile = (task: string, path: string) => Promise<Buffer>;

/** `file:line:column` of a field of the task. */
type PlaceOf = (...path: (string | number)[]) => string;

const KEPT_BYTES = 64 * 1024 * 1024;
/** Around an answer, in pixels of the frame. */
const CLEARANCE = 6;

/** The documents of one command. A page is painted when it is first asked for, and then serves every episode. */
export class Library {
  readonly #read: ReadTaskFile;
  readonly #sources = new Map<string, Promise<Source>>();
  readonly #painted = new Recent<SourcePage, PaintedPage>(
    KEPT_BYTES,
    ({ frame, withMargin }) => frame.png.length * (withMargin ? 2 : 1),
  );

  constructor(read: ReadTaskFile) {
    this.#read = read;
  }

  /** Rejects with an InputError that names the task's field and the file. */
  async open(task: DocumentTask, placeOf: PlaceOf = () => task.id): Promise<OpenDocument> {
    const at = async <T>(path: Parameters<PlaceOf>, work: () => T | Promise<T>): Promise<T> => {
      try {
        return await work();
      } catch (error) {
        throw error instanceof InputError ? new InputError(`${placeOf(...path)}: ${error.message}`) : error;
      }
    };
    const { generate } = task;
    const sources = generate ? [await this.#once(hashJson(generate), () => openGenerated(generate))] : [];
    for (const [index, path] of filesOfDocument(task).entries())
      sources.push(await at(['file', index], () => this.#openFile(task.id, path)));
    const pages = sources.flatMap((source) => source.pages);
    if (pages.length > MAX_PAGES)
      throw new InputError(
        `${placeOf('file')}: these files have ${pages.length} pages, over the limit of ${MAX_PAGES}. Name fewer.`,
      );
    for (const [index, step] of task.route.entries())
      if (step.action === 'open_page') await at(['route', index, 'page'], () => assertHasPage(pages, step.page));
    const answers = generate && task.keepClear ? [] : findAnswer(task, pages);
    for (const [index, mark] of (task.keepClear ?? []).entries())
      answers.push(...(await at(['keepClear', index], () => locate(mark, pages))));
    const keys = await at(['keyField'], () => (task.keyField ? locate(task.keyField, pages) : []));
    return {
      sha256: sha256(sources.map((source) => source.sha256).join()),
      pageCount: pages.length,
      view: async (page, signal) => {
        const source = assertHasPage(pages, page);
        const painted = await at(['file'], () => this.#painted.get(source, () => paintPage(source, signal)));
        const { printed } = painted;
        const here = (places: PageBox[]): Box[] =>
          places.filter((place) => place.page === page).map(({ box }) => inFrame(box, scaleOf(source)));
        // Where the answer could be anywhere, nothing that is printed may be covered.
        const isKnown = answers.length > 0 && (task.keepClear !== undefined || source.runs.length > 0);
        const keepClear = isKnown ? here(answers) : printed;
        return {
          frame: await withRoomForStamp(painted, keepClear),
          reading: { page, keepClear, beside: here(keys)[0], printed },
        };
      },
    };
  }

  async #openFile(task: string, path: string): Promise<Source> {
    const read = (): Promise<Buffer> => this.#read(task, path);
    // By content: tasks in two folders may give one name to different files.
    return this.#once(`${path} ${sha256(await read())}`, () => openFile(path, read));
  }

  #once(key: string, open: () => Promise<Source>): Promise<Source> {
    const source = this.#sources.get(key) ?? open();
    this.#sources.set(key, source);
    return source;
  }
}

function inFrame({ x, y, width, height }: Box, scale: number): Box {
  return inflate(snap({ x: x * scale, y: y * scale, width: width * scale, height: height * scale }), CLEARANCE);
}
