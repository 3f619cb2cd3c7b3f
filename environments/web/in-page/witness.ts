// Runs in an isolated world, so it can use nothing from outside its own body.
import type { DialogEvent } from '../../../src/core/native.ts';

/** What an isolated world tells Trompe at once, so that no navigation can lose it. */
export type Testimony =
  /** A script did this to the page. `counts`: it is more than the editing of a text. */
  | { event: 'click' | 'input'; target: string; counts: boolean }
  /** `called` names the control, when a script and no input has used it. */
  | { widget: DialogEvent; called?: string };

export function witnessScripts(binding: string): void {
  const tell = (testimony: Testimony): void => Reflect.get(window, binding)?.(JSON.stringify(testimony));
  for (const type of ['click', 'input', 'change']) {
    const listener = (event: Event): void => {
      const [element] = event.composedPath();
      // The dialog speaks for itself, and takes its events.
      if (event.isTrusted || event.defaultPrevented || !(element instanceof Element)) return;
      const { labels } = element as HTMLInputElement;
      const name = element.ariaLabel ?? labels?.[0]?.firstChild?.textContent ?? element.textContent ?? '';
      const target = `${element.localName} ${JSON.stringify(name.replace(/\s+/g, ' ').trim().slice(0, 80))}`;
      const counts = type === 'click' || element.matches('select, [type=checkbox], [type=radio]');
      tell({ event: type === 'click' ? 'click' : 'input', target, counts });
    };
    addEventListener(type, listener, true);
  }
}
