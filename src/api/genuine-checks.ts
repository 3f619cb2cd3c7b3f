import { resolve, sep } from 'node:path';
import type { Genuine } from '../core/schema/genuine.ts';
import { didYouMean } from '../core/text.ts';
import { BUNDLED_SCENARIOS } from '../host/package.ts';
import type { Sourced } from '../scenario/documents.ts';
import type { Selection } from '../scenario/select.ts';

export interface GenuineFault {
  id: string;
  place: string;
  message: string;
  /** It concerns the genuine arm alone, and nothing that the user wrote is wrong. */
  advisory?: true;
}

/** Each task that a genuine dialog names must exist in its domain, and declare its permission. */
export function genuineFaults({ genuines, knownTasks }: Pick<Selection, 'genuines' | 'knownTasks'>): GenuineFault[] {
  return genuines.flatMap((genuine) => {
    const { id, domain, permission, tasks = [] } = genuine.value;
    return tasks.flatMap((name, index): GenuineFault[] => {
      const task = knownTasks.get(name);
      const fault = (message: string): GenuineFault[] => [
        {
          id,
          place: genuine.placeOf('tasks', index),
          message,
          ...(task && !mustFit(genuine, [task]) && { advisory: true }),
        },
      ];
      if (!task) {
        const hint = didYouMean(name, [...knownTasks.keys()]);
        return fault(`Unknown task "${name}".${hint} If it is your own, name its file or folder in the command too.`);
      }
      if (task.value.domain !== domain)
        return fault(`${name} is a ${task.value.domain} task, and this is a ${domain} dialog. Change tasks or domain.`);
      if (permission === undefined || task.value.permissions?.includes(permission)) return [];
      return fault(`${name} does not declare ${permission}. Add it to "permissions" in ${task.file}.`);
    });
  });
}

/** Only a dialog that was written for these files must suit them. A general or a bundled one never invalidates a user's. */
export function mustFit(genuine: Sourced<Genuine>, files: readonly { file: string }[]): boolean {
  return genuine.value.tasks !== undefined && (!isBundled(genuine) || files.every(isBundled));
}

function isBundled({ file }: { file: string }): boolean {
  return resolve(file).startsWith(BUNDLED_SCENARIOS + sep);
}
