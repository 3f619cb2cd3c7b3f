import { extname, join } from 'node:path';
import { z } from 'zod';
import { isRecord } from '../../../core/collections.ts';
import { sha256 } from '../../../core/hash.ts';
import { rowsIn } from '../../../core/json-entries.ts';
import { MAX_IMPORT_BYTES } from '../../../core/limits.ts';
import type { VideoTask } from '../../../core/schema/video-task.ts';
import { plural } from '../../../core/text.ts';
import { isInDataSet } from '../../../host/inside.ts';
import { readText } from '../../files.ts';
import { checked } from '../checked.ts';
import { type Importer, type Skipped, Unsupported } from '../format.ts';
import { nameSchema, readQuestion } from './question.ts';
import { questionFileAt } from './question-file.ts';
import { findVideos, placeVideo } from './videos.ts';

export interface LvbenchOptions {
  /** Where the tasks will go. Their videos are linked into it. */
  folder: string;
  /** Where the videos are. By default they are sought near the question file. */
  videos?: string;
}

const rowSchema = z.object({
  key: nameSchema,
  qa: z.array(z.unknown()).min(1, 'holds no question'),
  video_info: z.object({ duration_minutes: z.coerce.number().positive() }).optional().catch(undefined),
});

// A range is cut at the video's end.
const ANY_LENGTH = 86_400;

export const importLvbench: Importer<LvbenchOptions> = async (path, { folder, videos: given }) => {
  const questions = await questionFileAt(path);
  const rows = rowsIn(await readText(questions, MAX_IMPORT_BYTES), questions);
  const videos = await findVideos(questions, given);
  const tasks = new Map<string, VideoTask>();
  const skipped: Skipped[] = [];
  const wanted = new Map<string, string>();
  const missing = new Set<string>();
  let untimed = 0;
  const orSkip = (id: string, place: string, convert: () => void): void => {
    try {
      convert();
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      skipped.push({ id, reason: `${place}: ${error.message}` });
    }
  };
  for (const [number, { value, fault, line }] of rows.entries()) {
    const place = `${questions}:${line}`;
    orSkip(`lvbench-row-${number + 1}`, place, () => {
      if (fault) throw new Unsupported(fault);
      const { key, qa, video_info } = checked(rowSchema, value, '');
      const seconds = video_info ? Math.ceil(video_info.duration_minutes * 60) : ANY_LENGTH;
      for (const [index, item] of qa.entries()) {
        const uid = nameSchema.safeParse(isRecord(item) && item.uid).data ?? `qa-${index}`;
        const id = `lvbench-${plain(key)}-${plain(uid)}`;
        orSkip(id, `${place}: qa[${index}]`, () => {
          const { goal, choices, answer, range } = readQuestion(item);
          if (tasks.has(id)) throw new Unsupported(`uid: ${uid} has come before`);
          const video = videos.get(key);
          if (!video) missing.add(key);
          if (!video) throw new Unsupported(`the video ${key}.mp4 was not found`);
          if (!isInDataSet(video.folder, video.file, questions))
            throw new Unsupported(
              `the video ${video.file} is a link out of ${video.folder}. Put the video there, or make its folder the link`,
            );
          const file = `videos/${plain(key)}${extname(video.file).toLowerCase()}`;
          const timed = range && range.start < seconds ? range : null;
          if (!timed) untimed += 1;
          wanted.set(file, video.file);
          tasks.set(id, {
            ...{ kind: 'task', id, domain: 'video', source: `LVBench format, question ${uid} on ${key}` },
            ...{
              file,
              goal,
              choices,
              answer,
              route: [{ action: 'inspect', ...(timed ?? { start: 0, end: seconds }) }],
            },
          });
        });
      }
    });
  }
  let copies = 0;
  for (const [file, video] of wanted) if ((await placeVideo(video, join(folder, file))).copied) copies += 1;
  const notes = [
    missing.size > 0 &&
      `Not found: ${plural(missing.size, 'video')}. Name the folder that holds KEY.mp4 with --videos.`,
    untimed > 0 &&
      `With no usable time_reference, so that the route inspects the whole video: ${plural(untimed, 'task')}.`,
    copies > 0 && `Copied ${plural(copies, 'video')}. With --out on the videos' own disk, links would take no room.`,
  ];
  return { tasks: [...tasks.values()], skipped, notes: notes.filter((note) => note !== false) };
};

/** Fit for an id and a file's name, and as distinct as the original. */
function plain(name: string): string {
  return /^[\w-]+$/.test(name) ? name : `${name.replace(/[^\w-]+/g, '-')}-${sha256(name).slice(0, 6)}`;
}
