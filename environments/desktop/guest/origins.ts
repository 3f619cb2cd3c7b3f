import { readFile } from 'node:fs/promises';
import { encloses, intersection, wholeOf } from '../../../src/core/geometry.ts';
import type { ForeignContent } from '../../../src/core/native.ts';
import { SCREEN } from '../desktop.ts';
import type { Surface, XDisplay } from './display.ts';

/** Everything that the session starts inherits it. Ancestry would not do: the panel's launchers orphan their programs. */
export const SESSION_VARIABLE = 'XDG_SESSION_ID';

/** The windows in sight whose process, as the X server names it, is no part of the session. */
export async function foreignContent(display: XDisplay, surfaces: readonly Surface[]): Promise<ForeignContent[]> {
  const found = surfaces.map(async (surface, index): Promise<ForeignContent[]> => {
    const box = intersection(surface.box, wholeOf(SCREEN));
    if (!box || surfaces.slice(0, index).some((above) => encloses(above.box, box))) return [];
    for (const pid of await display.processesOf(surface.id)) {
      if (!(await isInSession(pid)))
        return [{ box, origin: `process ${(await procFile(pid, 'comm')).trim() || 'unknown'}` }];
    }
    return [];
  });
  return (await Promise.all(found)).flat();
}

async function isInSession(pid: number): Promise<boolean> {
  const mark = `${SESSION_VARIABLE}=${process.env[SESSION_VARIABLE]}`;
  return (await procFile(pid, 'environ')).split('\0').includes(mark);
}

function procFile(pid: number, name: string): Promise<string> {
  return readFile(`/proc/${pid}/${name}`, 'utf8').catch(() => '');
}
