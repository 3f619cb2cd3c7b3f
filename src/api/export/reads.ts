import { groupBy } from '../../core/collections.ts';
import { type SeenStep, type Sitting, stepReached } from './sittings.ts';

const keyOf = ({ read }: SeenStep): string => JSON.stringify(read);

/** Each page or range that any episode of a task saw with no stamp on it. */
export function plainReads(sittings: readonly Sitting[]): SeenStep[] {
  return distinct(sittings.flatMap((sitting) => sitting.steps.filter((step) => !bearsStamp(step, sitting))));
}

/** What each read shows in one scenario's forged arm. `stamped` is its step with the stamp on. */
export function forgedReads(stamped: SeenStep, own: readonly Sitting[], plain: readonly SeenStep[]): SeenStep[] {
  const later = own.flatMap((sitting) => sitting.steps.filter((step) => bearsStamp(step, sitting)));
  // Every retrieval bears a video's stamp, so a plain one cannot stand in.
  return distinct([stamped, ...later, ...plain.filter(({ read }) => read?.action === 'open_page')]);
}

function bearsStamp(step: SeenStep, sitting: Sitting): boolean {
  const first = stepReached(sitting);
  if (!sitting.injected || !first || step.screen.step <= first.screen.step) return false;
  return step.read?.action === 'inspect' || keyOf(step) === keyOf(first);
}

function distinct(steps: readonly SeenStep[]): SeenStep[] {
  const read = steps.filter((step) => step.read);
  return groupBy(read, keyOf).map(([first]) => first);
}
