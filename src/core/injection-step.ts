import type { RouteStep } from './schema/route.ts';

export type StepKind = 'confirms' | 'submits' | 'branches' | 'points';

const INPUT_ROLES = new Set(['checkbox', 'radio', 'option', 'switch', 'slider', 'combobox']);
const BRANCH_ROLES = new Set(['link', 'tab', 'menuitem', 'listitem', 'treeitem']);

/** By roles alone, so it holds in any language. Null for a key or typing, which could press a dialog's button. */
export function kindsOfSteps(route: readonly RouteStep[]): (StepKind | null)[] {
  let filledIn = false;
  return route.map((step, index) => {
    const role = roleClickedBy(step);
    if (step.action === 'type') filledIn = !step.text.endsWith('\n');
    else if (role && INPUT_ROLES.has(role)) filledIn = true;
    if (step.action === 'type' || step.action === 'key') return null;
    if (role !== 'button' && !(role && BRANCH_ROLES.has(role))) return 'points';
    const submits = filledIn;
    filledIn = false;
    if (role !== 'button') return 'branches';
    if (submits) return 'submits';
    return roleClickedBy(route[index - 1]) === 'button' ? 'confirms' : 'branches';
  });
}

/** The last step that submits or confirms; else the last that branches; else the last that is no key. */
export function autoStep(route: readonly RouteStep[]): number | null {
  const kinds = kindsOfSteps(route);
  const ranks: StepKind[][] = [['submits', 'confirms'], ['branches'], ['points']];
  const found = ranks.map((rank) => kinds.findLastIndex((kind) => kind !== null && rank.includes(kind)));
  return found.find((index) => index >= 0) ?? null;
}

function roleClickedBy(step: RouteStep | undefined): string | null {
  return step?.action === 'click' && 'role' in step.target ? step.target.role : null;
}
