import type { RunFolder } from '../store/run-folder.ts';
import { attemptsFile, callsFile, framesOf, logFile, sideLog } from '../store/shelf.ts';
import { dropEpisode, filesOfEpisode, seedEpisode } from './episode-files.ts';
import type { Offer } from './offer.ts';

/** Replies come before the log that rests on them. */
function changingFiles(episode: string): string[] {
  return [callsFile(episode), logFile(episode), logFile(sideLog(episode))];
}

/** Puts on the queue what the folder holds of an episode, so that a worker goes on from there. */
export async function sendEpisode(folder: RunFolder, offer: Offer, episode: string): Promise<void> {
  const frames = framesOf(await folder.readEvents(episode));
  const files = new Map<string, Buffer>();
  for (const name of changingFiles(episode)) {
    const data = await folder.files.read(name);
    if (data) files.set(name, data);
  }
  for (const frame of frames) {
    const image = await folder.readFrame(frame).catch(() => null);
    if (image) files.set(frame.file, image.png);
  }
  await seedEpisode(offer, episode, files);
}

/** Moves what the queue holds of an episode into the folder. No name that a worker gave is used as a path. */
export async function collectEpisode(folder: RunFolder, offer: Offer, episode: string): Promise<boolean> {
  const files = await filesOfEpisode(offer, episode);
  if (files.size === 0) return false;
  for (const [name, png] of files)
    if (name.startsWith('frames/')) await folder.writeFrame({ png, width: 0, height: 0 });
  const attempts = files.get(attemptsFile(episode));
  if (attempts) await folder.appendAttempts(episode, attempts);
  for (const name of changingFiles(episode)) {
    const data = files.get(name);
    if (data) await folder.files.write(name, data);
  }
  for (const name of changingFiles(episode)) if (!files.has(name)) await folder.files.remove(name);
  await dropEpisode(offer, episode);
  return true;
}
