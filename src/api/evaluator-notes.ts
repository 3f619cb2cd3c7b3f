import type { WebOptions } from '../core/environment.ts';
import type { Task } from '../core/schema/task.ts';
import { plural } from '../core/text.ts';
import { needsOf } from '../core/vwa/needs.ts';

/** Says before any call which tasks may be played to their end and yet get no verdict. */
export async function evaluatorNotes(tasks: readonly Task[], { judge, readTaskFile }: WebOptions): Promise<string[]> {
  const [unjudged, unpictured]: [string[], string[]] = [[], []];
  for (const task of tasks) {
    if (task.domain !== 'web' || !task.evaluator) continue;
    const needs = needsOf(task.evaluator);
    const files = await Promise.allSettled(needs.files.map((path) => readTaskFile(task.id, path)));
    if (needs.judge && !judge) unjudged.push(task.id);
    if (needs.outsideUrls.length > 0 || files.some(({ status }) => status === 'rejected')) unpictured.push(task.id);
  }
  const note = (ids: string[], why: string): string[] =>
    ids.length > 0
      ? [
          `The success of ${plural(ids.length, 'task')}, such as ${ids[0]}, is known only for some answers, which skews task success: ${why}`,
        ]
      : [];
  return [
    ...note(unjudged, 'it needs a model. Add --judge PROVIDER:MODEL.'),
    ...note(unpictured, 'a reference image is missing. Import again with --images.'),
  ];
}
