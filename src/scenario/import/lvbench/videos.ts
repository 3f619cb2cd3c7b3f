import { constants, existsSync, statSync } from 'node:fs';
import { copyFile, link, mkdir, readdir, realpath, rename, rm, stat, utimes } from 'node:fs/promises';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { InputError, messageOf } from '../../../core/errors.ts';
import { filesAt } from '../walk.ts';

const VIDEO_FILE = /\.(mp4|m4v|mkv|webm|mov|avi)$/i;
const USUAL_FOLDERS = ['lvbench_video', 'videos', 'video', 'all_videos'];

export interface Video {
  file: string;
  /** Where it was sought. */
  folder: string;
}

/** By key: all that `folder` holds, or else those beside the question file and in the usual folders near it. */
export async function findVideos(questions: string, folder: string | undefined): Promise<Map<string, Video>> {
  if (folder !== undefined && !existsSync(join(folder, '.'))) {
    throw new InputError(`--videos: there is no folder ${folder}. Name the one that holds KEY.mp4 for each video.`);
  }
  const own = dirname(resolve(questions));
  const near = [own, dirname(own)].flatMap((top) => USUAL_FOLDERS.map((name) => join(top, name)));
  const listed = folder === undefined ? [{ top: own, files: (await readdir(own)).map((name) => join(own, name)) }] : [];
  for (const top of folder === undefined ? near.filter(existsSync) : [folder])
    listed.push({ top, files: await filesAt(top) });
  const videos = listed
    .flatMap(({ top, files }) => files.map((file): Video => ({ file, folder: top })))
    .filter(({ file }) => VIDEO_FILE.test(file) && existsSync(file) && statSync(file).isFile());
  return new Map(videos.toReversed().map((video) => [basename(video.file, extname(video.file)), video]));
}

/** A task's video must lie in its folder. A hard link takes no room; a copy is made only where none is possible. */
export async function placeVideo(from: string, to: string): Promise<{ copied: boolean }> {
  const partial = `${to}.part`;
  try {
    const [real, source, there] = await Promise.all([realpath(from), stat(from), stat(to).catch(() => null)]);
    if (there?.size === source.size && Math.abs(there.mtimeMs - source.mtimeMs) < 2) return { copied: false };
    await mkdir(dirname(to), { recursive: true });
    await rm(partial, { force: true });
    const copied = await link(real, partial).then(
      () => false,
      async () => {
        await copyFile(real, partial, constants.COPYFILE_FICLONE);
        await utimes(partial, source.atime, source.mtime);
        return true;
      },
    );
    await rename(partial, to);
    return { copied };
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    throw new InputError(`Cannot put ${from} at ${to}: ${messageOf(error)}. Give --out a folder on the videos' disk.`);
  }
}
