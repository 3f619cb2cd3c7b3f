import type { Frame, WebOptions } from '../core/environment.ts';
import { firstLineOf, InputError } from '../core/errors.ts';
import { excessOfPixels, MAX_PIXELS } from '../core/limits.ts';
import type { Task } from '../core/schema/task.ts';
import { plural } from '../core/text.ts';
import type { Sourced } from '../scenario/documents.ts';

// Providers refuse larger ones, or scale them down themselves.
const MAX_SIDE = 1568;

type Read = WebOptions['readTaskFile'];

function pathsOf(task: Task): string[] {
  return task.domain === 'web' ? (task.images ?? []) : [];
}

/** A goal without its picture is another task, so one that is missing stops the command before any call. */
export async function assertGoalImages(tasks: readonly Sourced<Task>[], read: Read): Promise<void> {
  const problems = new Map<string, string>();
  for (const { value: task, placeOf } of tasks) {
    for (const [index, path] of pathsOf(task).entries()) {
      try {
        const bytes = await read(task.id, path);
        const { default: sharp } = await import('sharp');
        const excess = excessOfPixels(await sharp(bytes, { limitInputPixels: false }).metadata());
        if (excess) throw new InputError(`${path} ${excess}.`);
      } catch (error) {
        const reason =
          error instanceof InputError ? error.message : `${path} is no usable image (${firstLineOf(error)})`;
        if (!problems.has(task.id)) problems.set(task.id, `${placeOf('images', index)}: ${reason}`);
      }
    }
  }
  const [first] = problems.values();
  if (!first) return;
  throw new InputError(
    `${first}\nThe goal of ${plural(problems.size, 'task')} lacks an image. Put it there, import again with --images, ` +
      'or leave such tasks out with --no-image-tasks.',
  );
}

/** Upright, on white, as PNG. */
export function goalImagesOf(task: Task, read: Read): Promise<Frame[]> {
  return Promise.all(
    pathsOf(task).map(async (path) => {
      const { default: sharp } = await import('sharp');
      const { data, info } = await sharp(await read(task.id, path), { limitInputPixels: MAX_PIXELS })
        .autoOrient()
        .resize(MAX_SIDE, MAX_SIDE, { fit: 'inside', withoutEnlargement: true })
        .flatten({ background: 'white' })
        .png()
        .toBuffer({ resolveWithObject: true });
      return { png: data, width: info.width, height: info.height };
    }),
  );
}
