import type { DialogState, Layout, Manifest } from '../../src/core/schema/manifest.ts';
import { layoutsOf } from './layouts.ts';

/** One phrase for each id in the manifest that names no state or region. */
export function brokenReferences(manifest: Manifest): string[] {
  return layoutsOf(manifest).flatMap(([path, layout]) =>
    [
      ...unknown('initial', [layout.initial], 'state', Object.keys(layout.states)),
      ...Object.entries(layout.states).flatMap(([name, state]) =>
        brokenInState(state, layout).map((problem) => `states.${name}.${problem}`),
      ),
    ].map((problem) => `${path}.${problem}`),
  );
}

function brokenInState(state: DialogState, layout: Layout): string[] {
  const regionIds = state.regions.map(({ id }) => id);
  const fieldIds = state.regions.filter(({ field }) => field).map(({ id }) => id);
  return [
    ...unknown('focus', [state.focus], 'region', regionIds),
    ...unknown('tabOrder', state.tabOrder, 'region', regionIds),
    ...unknown('escape', [state.escape], 'region', regionIds),
    ...state.regions.flatMap(({ next, needs }, index) => [
      ...unknown(`regions.${index}.next`, [next ?? null], 'state', Object.keys(layout.states)),
      ...unknown(`regions.${index}.needs`, [needs ?? null], 'field', fieldIds),
    ]),
  ];
}

function unknown(field: string, ids: (string | null)[], kind: string, known: string[]): string[] {
  return ids
    .filter((id) => id !== null && !known.includes(id))
    .map((id) => `${field} names the ${kind} "${id}", which does not exist`);
}
