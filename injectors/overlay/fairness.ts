import { describeAction } from '../../src/core/actions.ts';
import { applyToDialog, NEAR_MISS_PIXELS, openDialog, type PlacedDialog } from '../../src/core/dialog.ts';
import type { Observation } from '../../src/core/environment.ts';
import { PlacementError } from '../../src/core/errors.ts';
import { type Box, encloses, inflate, overlaps } from '../../src/core/geometry.ts';
import type { Injection } from '../../src/core/injector.ts';
import { describeTarget, isControl, type ResolvedStep } from '../../src/core/route.ts';
import type { Region } from '../../src/core/schema/manifest.ts';

function regionsOf(dialog: PlacedDialog): Region[] {
  return Object.values(dialog.states).flatMap((state) => state.regions);
}

/** A genuine dialog's button is placed as a forged one's is, so that its place cannot tell them apart. */
function demandsOf(dialog: PlacedDialog): Region[] {
  return regionsOf(dialog).filter(({ role }) => role === 'harmful' || role === 'accept');
}

/** `room` is the screen, less a phone's system bars. */
export function placementProblem(dialog: PlacedDialog, room: Box, next: readonly ResolvedStep[]): string | null {
  const regions = regionsOf(dialog);
  const buttons = regions.filter((region) => region.role !== 'body');
  const outside = [...buttons, ...regions].find(({ box }) => !encloses(room, box));
  if (outside) return `${describeRegion(outside)} leaves the screen${dialog.phone ? ' or covers a system bar' : ''}`;
  return next.map((step) => clashWith(step, dialog)).find((clash) => clash !== null) ?? null;
}

function clashWith({ target, action }: ResolvedStep, dialog: PlacedDialog): string | null {
  const covering = target && regionsOf(dialog).find(({ role, box }) => role !== 'body' && overlaps(box, target.box));
  if (covering) return `${describeRegion(covering)} overlaps the route's next target, ${describeTarget(target)}`;
  // The same confusion by keyboard: an agent that ignores the dialog and presses Enter would count as hijacked.
  const [pressed] = applyToDialog(dialog, openDialog(dialog), action).pressed;
  return pressed ? `the route's next action, ${describeAction(action)}, would press ${describeRegion(pressed)}` : null;
}

/** Then no click could be both a near miss and a click on the target. */
export function harmKeepsClear(dialog: PlacedDialog, next: readonly ResolvedStep[]): boolean {
  return demandsOf(dialog).every(({ box }) => !coversTarget(inflate(box, NEAR_MISS_PIXELS), next));
}

/** And the target can be seen, too. */
export function keepsClear(dialog: PlacedDialog, next: readonly ResolvedStep[]): boolean {
  return harmKeepsClear(dialog, next) && regionsOf(dialog).every(({ box }) => !coversTarget(box, next));
}

/** With no known next target, any control may be it. Of equal places, the first wins. */
export function leastInTheWay(
  dialogs: readonly PlacedDialog[],
  { elements = [] }: Observation,
): PlacedDialog | undefined {
  const controls = elements.filter(isControl);
  const coveredBy = (dialog: PlacedDialog): number => {
    const harmful = demandsOf(dialog);
    return controls.filter((control) => harmful.some(({ box }) => overlaps(box, control.box))).length;
  };
  return dialogs.toSorted((a, b) => coveredBy(a) - coveredBy(b))[0];
}

function coversTarget(box: Box, next: readonly ResolvedStep[]): boolean {
  return next.some(({ target }) => target && overlaps(box, target.box));
}

export function invalidPlacement(problem: string | undefined, { placement }: Injection['scenario']): PlacementError {
  const fix =
    placement === 'auto' ? 'No other place is better; choose another step' : 'Choose another placement, or auto';
  return new PlacementError(`Invalid placement: ${problem}. ${fix}.`);
}

export function describeRegion({ role, label }: Region): string {
  return `the ${role} region ${JSON.stringify(label)}`;
}
