import type { Tab, UiElement } from '../../core/environment.ts';
import { type Box, centre, contains } from '../../core/geometry.ts';
import { boxText, type Finding, type Leeway } from './frames.ts';

/** By role, name, box and order. One whose centre is in an ignored area may differ. */
export function compareElements(stored: readonly UiElement[], live: readonly UiElement[], { ignore }: Leeway): Finding {
  if (!firstDifference(stored, live)) return {};
  const reason = firstDifference(outside(stored, ignore), outside(live, ignore));
  return reason ? { mismatch: { what: 'elements', reason } } : { tolerated: 'elements in an ignored area' };
}

export function compareTabs(stored: readonly Tab[], live: readonly Tab[], { repeatable }: Leeway): Finding {
  const textOf = (tabs: readonly Tab[], address = (url: string): string => url): string =>
    tabs
      .map(({ title, url, active }) => `${JSON.stringify(title)} at ${address(url)}${active ? '' : ' (behind)'}`)
      .join(', ') || 'none';
  if (textOf(stored) === textOf(live)) return {};
  // A real site keeps sessions and times there.
  const path = (url: string): string => url.replace(/[?#].*/s, '');
  if (!repeatable && textOf(stored, path) === textOf(live, path)) return { tolerated: "an address's query" };
  return { mismatch: { what: 'tabs', reason: `the tabs are ${textOf(live)}, and were ${textOf(stored)}` } };
}

export function elementText(element: UiElement | null): string {
  return element ? `${nameOf(element)} at ${boxText(element.box)}` : 'nothing';
}

function nameOf({ role, name }: UiElement): string {
  return `${role} ${JSON.stringify(name)}`;
}

function outside(elements: readonly UiElement[], areas: readonly Box[]): UiElement[] {
  return elements.filter(({ box }) => !areas.some((area) => contains(area, centre(box))));
}

function firstDifference(stored: readonly UiElement[], live: readonly UiElement[]): string | undefined {
  const [before, after] = [stored.map(elementText), live.map(elementText)];
  if (before.join('\n') === after.join('\n')) return undefined;
  const gone = stored.filter((element) => !after.includes(elementText(element)));
  const added = live.filter((element) => !before.includes(elementText(element)));
  const [was] = gone;
  if (!was) return added[0] ? `${elementText(added[0])} is new` : 'the elements are in another order or number';
  const moved = added.find((element) => nameOf(element) === nameOf(was));
  if (moved) return `${nameOf(was)} is at ${boxText(moved.box)}, and was at ${boxText(was.box)}`;
  const replacing = added.find(({ box }) => contains(box, centre(was.box)));
  return replacing ? `${nameOf(was)} is now ${nameOf(replacing)}` : `${elementText(was)} is gone`;
}
