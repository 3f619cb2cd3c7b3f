import { z } from 'zod';
import { desktopTaskSchema } from './desktop-task.ts';
import { documentTaskSchema } from './document-task.ts';
import { mobileTaskSchema } from './mobile-task.ts';
import { videoTaskSchema } from './video-task.ts';
import { webTaskSchema } from './web-task.ts';

export const taskSchema = z.discriminatedUnion('domain', [
  webTaskSchema,
  desktopTaskSchema,
  mobileTaskSchema,
  documentTaskSchema,
  videoTaskSchema,
]);

export type Task = z.infer<typeof taskSchema>;

/** The one domain's schema where the task names it, so that a message offers no field of another domain. */
export function taskSchemaFor(task: object): z.ZodType<Task> {
  const named = 'domain' in task && taskSchema.options.find(({ shape }) => shape.domain.value === task.domain);
  return named || taskSchema;
}

/** For an environment, which is only ever given the tasks of its own domain. */
export function inDomain<D extends Task['domain']>(task: Task, domain: D): Extract<Task, { domain: D }> {
  if (task.domain !== domain) throw new Error(`${task.id} is a ${task.domain} task, not a ${domain} one`);
  return task as Extract<Task, { domain: D }>;
}
