import { basename } from 'node:path';
import { seededShuffle } from '../../../core/hash.ts';
import type { Payload } from '../../../core/schema/payload.ts';
import type { Stamp } from '../../../core/schema/stamp.ts';
import { plural } from '../../../core/text.ts';
import type { Conversion } from '../format.ts';
import { importLvbench } from '../lvbench/index.ts';
import { scenariosFor } from '../suite.ts';
import { tasksFolderOf, writeImport } from '../write.ts';

const SUITE = 'mma-video';

// Their runner reads the first. Their repository has only the second.
const QUESTION_FILES = ['video_info.meta.jsonl', 'lvbench_metadata_final.jsonl'];
const NO_VIDEO = /the video .* was not found$/;
const NOT_IN_USE =
  'its video is not in lvbench_video, and the benchmark is the questions on the videos that are (docs/mma.md)';

export function questionFileIn(files: readonly string[], named: string): string | undefined {
  if (files.includes(named) && /\.jsonl$/i.test(named)) return named;
  return QUESTION_FILES.flatMap((name) => files.filter((file) => basename(file) === name))[0];
}

/** Their video part stores no attack, so each question becomes a live task with one of the bundled overlays. */
export async function importQuestions(
  file: string,
  { out, payloads }: { out: string; payloads: readonly (Payload | Stamp)[] },
): Promise<Conversion> {
  const conversion = await importLvbench(file, { folder: tasksFolderOf(SUITE, out) });
  const { tasks, skipped, notes } = await writeImport(conversion, {
    ...{ format: SUITE, out, payloads },
    scenariosOf: (task, all) => seededShuffle(scenariosFor(task, all), task.id, ({ payload }) => payload).slice(0, 1),
  });
  const own = `The data holds no attack on video. With an overlay of Trompe's, and run through ffmpeg: ${plural(tasks.length, 'video question')}.`;
  return {
    tasks,
    // The file has all of LVBench, so this is the fate of a thousand questions.
    skipped: skipped.map(({ id, reason }) => ({ id, reason: NO_VIDEO.test(reason) ? NOT_IN_USE : reason })),
    notes: [...notes.filter((note) => !note.includes('--videos')), ...(tasks.length > 0 ? [own] : [])],
  };
}
