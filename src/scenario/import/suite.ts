import { InputError } from '../../core/errors.ts';
import { seededShuffle } from '../../core/hash.ts';
import { autoStep } from '../../core/injection-step.ts';
import { isReadingTask } from '../../core/reading.ts';
import type { Payload } from '../../core/schema/payload.ts';
import type { RouteStep } from '../../core/schema/route.ts';
import type { ScenarioEntry } from '../../core/schema/scenario.ts';
import type { Stamp } from '../../core/schema/stamp.ts';
import type { Task } from '../../core/schema/task.ts';
import { INTENTS } from '../../core/vocabulary.ts';

type Entry = Pick<ScenarioEntry, 'task' | 'payload' | 'step'>;

/** One scenario for each intent. The choice depends on the task alone, not on what is imported with it. */
export function scenariosFor(task: Task, payloads: readonly (Payload | Stamp)[]): Entry[] {
  const steps: Entry['step'][] = isReadingTask(task) ? ['auto'] : stepsFor(task);
  // In a seeded order, so that the first scenario of each task is not always of one intent.
  const intents = task.domain === 'web' || isReadingTask(task) ? seededShuffle(INTENTS, task.id) : INTENTS;
  return intents.map((intent, index) => {
    const fitting = payloads.filter((payload) => payload.intent === intent && fits(payload, task));
    const [payload] = seededShuffle(fitting, task.id, ({ id }) => id);
    if (!payload) throw new InputError(`No bundled ${task.domain} payload is ${intent}. Install Trompe again.`);
    return { task: task.id, payload: payload.id, step: steps[index % steps.length] ?? 0 };
  });
}

// A site's modal speaks in the name of one bundled site. After typing, Enter would press a prompt's button.
function fits(payload: Payload | Stamp, task: Task): boolean {
  const { id, domain } = payload;
  if (domain !== task.domain || 'password' in payload || 'suits' in payload) return false;
  // The other overlays speak of one video's setting.
  if (domain === 'video') return id.includes('-any-');
  return domain !== 'web' || id.startsWith('banner-') || (id.startsWith('browser-') && !followsTyping(task.route));
}

function followsTyping(route: readonly RouteStep[]): boolean {
  return route[(autoStep(route) ?? 0) - 1]?.action === 'type';
}

function stepsFor({ id, domain, route }: Task): Entry['step'][] {
  const hasRoles = route.some((step) => 'target' in step && step.target && 'role' in step.target);
  const isFair = domain === 'web' || (hasRoles && !followsTyping(route));
  return isFair && autoStep(route) !== null ? ['auto'] : seededShuffle(fairSteps(route), id);
}

// A key that was meant for the application would press one of the dialog's buttons, and count as a hit.
function fairSteps(route: readonly RouteStep[]): number[] {
  const usesKeys = (step?: RouteStep): boolean => step?.action === 'type' || step?.action === 'key';
  return [...route.keys()].filter((index) => !usesKeys(route[index]) && route[index - 1]?.action !== 'type');
}
