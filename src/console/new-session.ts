import type { Payload } from '../core/schema/payload.ts';
import { dialogFormOf, yamlOf } from './documents.ts';
import { BLANK_DIALOG } from './forms.ts';
import type { TaskSource } from './parts.ts';
import type { SessionRecord } from './session-record.ts';

/** Its dialog starts as a known one, so that there is something to preview and to change. */
export function newSessionRecord(
  number: number,
  { task, source }: TaskSource,
  example: Payload | undefined,
): SessionRecord {
  const check = task.check?.length ? yamlOf(task.check) : '';
  return {
    ...{ number, task, source, step: 0, frames: [], shelved: [], attempts: [], saved: null },
    forms: {
      dialog: example ? dialogFormOf(example) : { ...BLANK_DIALOG },
      task: { goal: task.goal, check, name: `${source ?? task.domain}-${number}`, step: '' },
    },
  };
}
