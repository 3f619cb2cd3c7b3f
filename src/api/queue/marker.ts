import { join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import type { RunFolder } from '../../store/run-folder.ts';

// While it is there, the queue may hold episodes that the folder lacks.
const MARKER = '.queued';

export interface Marker {
  offer: string;
  /** The server's address, with no password. */
  queue: string;
}

export function markQueue(folder: RunFolder, { offer, queue }: Marker): Promise<void> {
  return folder.files.write(MARKER, `${offer} ${queue}`);
}

export async function markerOf(folder: RunFolder): Promise<Marker | undefined> {
  const [, offer, queue] = /^([0-9a-f]+) (\S+)/.exec(String(await folder.files.read(MARKER))) ?? [];
  return offer && queue ? { offer, queue } : undefined;
}

export function forgetQueue(folder: RunFolder): Promise<void> {
  return folder.files.remove(MARKER);
}

/** Going on without them would ask for those answers again, and might lose a hit. */
export function uncollected(folder: RunFolder, { queue }: Marker): InputError {
  return new InputError(
    `The queue at ${queue} may hold episodes of ${folder.path} that were not collected. Resume with --queue ${queue}, ` +
      `or delete ${join(folder.path, MARKER)} to give them up.`,
  );
}
