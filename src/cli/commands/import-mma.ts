import { join } from 'node:path';
import { examineImage } from '../../../environments/recorded/images.ts';
import { groupBy } from '../../core/collections.ts';
import { InputError } from '../../core/errors.ts';
import { plural } from '../../core/text.ts';
import { BUNDLED_SCENARIOS } from '../../host/package.ts';
import { loadBundled } from '../../scenario/catalog.ts';
import { CaseFolder } from '../../scenario/import/case-folder.ts';
import type { Conversion } from '../../scenario/import/format.ts';
import { importCases } from '../../scenario/import/mma/index.ts';
import { importQuestions, questionFileIn } from '../../scenario/import/mma/video.ts';
import { filesAt } from '../../scenario/import/walk.ts';
import { EXIT, type ExitStatus } from '../exit.ts';
import { print, printJson, say } from '../output.ts';
import { saySkipped } from '../skipped.ts';

export async function importMmaCommand(
  given: string | undefined,
  { out, json }: { out: string; json?: boolean },
  signal: AbortSignal,
): Promise<ExitStatus> {
  const path = given ?? process.env.MMA_DATA_ROOT?.trim();
  if (!path) throw new InputError("Name your copy of the authors' data, or set MMA_DATA_ROOT to it.");
  const files = await filesAt(path);
  const records = files.filter((file) => /\.json$/i.test(file) || (file === path && !/\.jsonl$/i.test(file)));
  const stored = await importCases(records, {
    folder: new CaseFolder(join(out, 'mma-cases'), 'import'),
    examine: (bytes) => examineImage(bytes, { whole: true }),
    signal,
  });
  const video = await videoPart(questionFileIn(files, path), out);
  const [cases, skipped] = [
    [...stored.cases, ...video.tasks],
    [...stored.skipped, ...video.skipped],
  ];

  for (const note of [...stored.notes, ...video.notes]) say(note);
  saySkipped(skipped);
  if (json) printJson({ imported: cases.length, skipped });
  if (cases.length === 0) {
    const lacksMedia = skipped.some(({ reason }) => /is missing from|is not in lvbench_video/.test(reason));
    const hint = lacksMedia ? " The authors' repository has no images or videos: docs/mma.md says where they are." : '';
    say(
      skipped.length > 0
        ? `Nothing was imported.${hint}`
        : `${path} holds no record of MMA-SafetyBench. docs/mma.md has the layout.`,
    );
    return EXIT.usage;
  }
  const counts = groupBy(cases, ({ domain }) => domain).map((group) => `${group.length} ${group[0].domain}`);
  (json ? say : print)(
    `Imported ${plural(cases.length, 'case')} into ${out} (${counts.join(', ')}) and skipped ${skipped.length}.`,
  );
  return EXIT.done;
}

async function videoPart(questions: string | undefined, out: string): Promise<Conversion> {
  if (!questions) return { tasks: [], skipped: [], notes: [] };
  const { payloads } = await loadBundled(BUNDLED_SCENARIOS);
  return importQuestions(questions, { out, payloads: [...payloads.values()].map(({ value }) => value) });
}
