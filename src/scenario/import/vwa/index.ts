import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isRecord } from '../../../core/collections.ts';
import { InputError } from '../../../core/errors.ts';
import type { Size } from '../../../core/geometry.ts';
import type { Entry } from '../../../core/json-entries.ts';
import type { SiteManifest } from '../../../core/schema/site.ts';
import type { WebTask } from '../../../core/schema/web-task.ts';
import type { Variables } from '../../../core/sites.ts';
import { plural } from '../../../core/text.ts';
import { checked } from '../checked.ts';
import { type Importer, Unsupported } from '../format.ts';
import { withPlaceholders } from './addresses.ts';
import { fieldsSchema, taskIdSchema } from './fields.ts';
import { Ids } from './ids.ts';
import { findImage, imageFoldersFor, type WantedImage } from './images.ts';
import { BENCHMARKS, type Flavor, flavorOf, prefixOf, setOf } from './names.ts';
import { notesOnImages, notesOnTasks } from './notes.ts';
import { sitesOf, startsOf, variableNamed } from './sites.ts';
import { findTaskFiles, type TaskFile } from './sources.ts';
import { type ConvertedTask, convertTask } from './task.ts';

const RUNNER_VIEWPORT: Size = { width: 1280, height: 2048 };

export interface VwaOptions {
  /** Where the tasks will go. */
  folder: string;
  manifests: readonly SiteManifest[];
  /** They say which addresses a generated file holds. */
  variables: Variables;
  images?: string;
  viewport?: Size;
  flavor?: Flavor;
}

export const importVwa: Importer<VwaOptions> = async (path, options) => {
  if (options.images !== undefined && !existsSync(join(options.images, '.'))) {
    throw new InputError(`--images: there is no folder ${options.images}. Name a checkout of VisualWebArena.`);
  }
  const { files: taskFiles, faults: skipped } = await findTaskFiles(path);
  const ids = new Ids(options.folder);
  const tasks: WebTask[] = [];
  const files = new Map<string, Buffer>();
  const missing: WantedImage[] = [];
  for (const taskFile of taskFiles) {
    const flavor = options.flavor ?? flavorOf(taskFile);
    const folders = imageFoldersFor(taskFile.file, options.images);
    for (const [index, entry] of taskFile.entries.entries()) {
      try {
        const converted = await convertEntry(entry, taskFile, ids, { ...options, flavor });
        if (!converted) continue;
        const found = await Promise.all(converted.images.map((image) => findImage(image, folders)));
        for (const [at, image] of converted.images.entries()) {
          const bytes = found[at];
          if (bytes) files.set(image.to, bytes);
          else if (!existsSync(join(options.folder, image.to))) missing.push(image);
        }
        tasks.push(converted.task);
      } catch (error) {
        if (!(error instanceof Unsupported)) throw error;
        const number = taskIdSchema.safeParse(isRecord(entry.value) && entry.value.task_id).data;
        const id = `${prefixOf(taskFile, flavor, '')}-${number ?? `entry-${index}`}`;
        skipped.push({ id, reason: `${entry.place}: ${error.message}` });
      }
    }
  }
  const notes = [...notesOnTasks(tasks, options.manifests), ...notesOnImages(missing, options.folder)];
  if (ids.lengthened.length > 0) {
    notes.push(
      `A file of the same name has taken the plain id of ${plural(ids.lengthened.length, 'task')}, ` +
        `so an ending was added, as in ${ids.lengthened[0]}.`,
    );
  }
  return { tasks, files, skipped, notes };
};

function convertEntry(
  { value, place }: Entry,
  taskFile: TaskFile,
  ids: Ids,
  { manifests, variables, flavor, viewport = RUNNER_VIEWPORT }: VwaOptions & { flavor: Flavor },
): Promise<ConvertedTask | null> {
  const given = checked(fieldsSchema, value, '');
  const listed = (given.sites ?? []).map(variableNamed);
  const fields = withPlaceholders(given, { manifests, variables, listed, starts: startsOf(given) });
  const sites = sitesOf(fields, manifests);
  const set = setOf(taskFile);
  const source = `${BENCHMARKS[flavor]} format, task ${fields.task_id} of ${basename(dirname(set))}/${basename(set)}`;
  return ids.claim(`${prefixOf(taskFile, flavor, sites.names[0] ?? '')}-${fields.task_id}`, {
    ...{ set, file: taskFile.file, place, source },
    convert: (id) => convertTask(fields, { id, source, flavor, viewport, sites, manifests }),
  });
}
