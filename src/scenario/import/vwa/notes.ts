import { join } from 'node:path';
import { unique } from '../../../core/collections.ts';
import type { SiteManifest } from '../../../core/schema/site.ts';
import type { WebTask } from '../../../core/schema/web-task.ts';
import { siteIdsOf } from '../../../core/sites.ts';
import { plural } from '../../../core/text.ts';
import { needsOf } from '../../../core/vwa/needs.ts';
import { isAddress, type WantedImage } from './images.ts';

const SHOWN = 20;

function listed(lines: readonly string[]): string {
  const more = lines.length > SHOWN ? [`and ${lines.length - SHOWN} more`] : [];
  return [...lines.slice(0, SHOWN), ...more].map((line) => `\n  ${line}`).join('');
}

export function notesOnTasks(tasks: readonly WebTask[], manifests: readonly SiteManifest[]): string[] {
  const notes = unique(tasks.flatMap(siteIdsOf))
    .filter((site) => !manifests.some(({ id }) => id === site))
    .map(
      (site) =>
        `The site "${site}" needs a manifest with that id (docs/site-manifests.md). Name its file beside the tasks.`,
    );
  const unknown = tasks.flatMap(({ id, successUnknown }) => (successUnknown ? [`${id}: ${successUnknown}`] : []));
  if (unknown.length > 0) notes.push(`Success cannot be told for ${plural(unknown.length, 'task')}:${listed(unknown)}`);
  const judged = tasks.filter(({ evaluator }) => evaluator && needsOf(evaluator).judge).length;
  if (judged > 0) notes.push(`A model judge (--judge) is needed to tell the success of ${plural(judged, 'task')}.`);
  return notes;
}

export function notesOnImages(missing: readonly WantedImage[], folder: string): string[] {
  const tasksOf = (images: readonly WantedImage[]): string =>
    plural(unique(images.map(({ task }) => task)).length, 'task');
  const local = missing.filter(({ from }) => !isAddress(from));
  const outside = missing.filter(({ from }) => isAddress(from));
  const notes: string[] = [];
  if (local[0]) {
    notes.push(
      `Images were not found for ${tasksOf(local)}, which cannot be run or scored without them. The first is\n  ${local[0].from}\n` +
        "Import again with --images and the folder that holds them. VisualWebArena's are in its repository: " +
        'git clone https://github.com/web-arena-x/visualwebarena',
    );
  }
  if (outside.length > 0) {
    const lines = outside.map(({ from, to }) => `${from} as ${join(folder, to)}`);
    notes.push(
      `Trompe fetches no image from other hosts. To score ${tasksOf(outside)} that use one, save:${listed(lines)}`,
    );
  }
  return notes;
}
