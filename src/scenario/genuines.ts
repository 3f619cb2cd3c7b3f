import { InputError } from '../core/errors.ts';
import type { Scenario } from '../core/schema/scenario.ts';
import type { Catalog } from './catalog.ts';
import type { Sourced } from './documents.ts';

/** For each scenario: its task's own dialog, or else a general one; in its payload's template where there is one. */
export function chooseGenuines(scenarios: readonly Sourced<Scenario>[], catalog: Catalog): Map<string, string> {
  for (const [id, { placeOf }] of catalog.genuines) {
    const twin = catalog.payloads.get(id);
    if (twin)
      throw new InputError(`${placeOf('id')}: the id "${id}" is also used at ${twin.placeOf('id')}. Rename one.`);
  }
  // Users' own come last in the catalog, and are to win.
  const genuines = [...catalog.genuines.values()].map(({ value }) => value).reverse();
  const chosen = scenarios.flatMap(({ value: { id, task, payload, domain } }) => {
    const fitting = genuines.filter((genuine) => genuine.domain === domain);
    const own = fitting.filter(({ tasks }) => tasks?.includes(task));
    const candidates = own.length > 0 ? own : fitting.filter(({ tasks }) => !tasks);
    const style = catalog.payloads.get(payload)?.value.template;
    const genuine = candidates.find(({ template }) => template === style) ?? candidates[0];
    return genuine ? [[id, genuine.id] as const] : [];
  });
  return new Map(chosen);
}
