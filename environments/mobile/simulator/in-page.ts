// biome-ignore-all lint/performance/useDomNodeTextContent: a name is the text that shows
/** An element of the page as the Android view that Chrome would make of it. The box is in CSS pixels. */
export interface PageView {
  className: string;
  text: string;
  hint: string;
  flags: Record<'checkable' | 'checked' | 'clickable' | 'enabled' | 'focused' | 'password' | 'heading', boolean>;
  edges: [left: number, top: number, right: number, bottom: number];
}

/** Runs in the page, so it uses nothing from outside. Gives what shows, in the order in which it is drawn. */
export function readViews(): { packageName: string; views: PageView[] } {
  const CLASSES: [string, string][] = [
    ['[role=switch]', 'android.widget.Switch'],
    ['[type=checkbox], [role=checkbox]', 'android.widget.CheckBox'],
    ['[type=radio], [role=radio]', 'android.widget.RadioButton'],
    ['[type=range]', 'android.widget.SeekBar'],
    ['button, [type=submit], [role=button], summary', 'android.widget.Button'],
    ['input:not([type=hidden]), textarea', 'android.widget.EditText'],
    ['a[href]', 'android.view.View'],
  ];

  function visibleEdges(element: Element): PageView['edges'] | null {
    const rectangle = element.getBoundingClientRect();
    const [left, right] = [Math.max(rectangle.left, 0), Math.min(rectangle.right, innerWidth)];
    let [top, bottom] = [Math.max(rectangle.top, 0), Math.min(rectangle.bottom, innerHeight)];
    if (right <= left || bottom <= top) return null;
    // Bars and scrolling containers hide a view from above or below. Its bounds are the rows that a tap reaches.
    const reachable = (y: number): boolean =>
      [0.5, 0.1, 0.9].some((share) => {
        const hit = document.elementFromPoint(left + (right - left) * share, y);
        return hit !== null && (element.contains(hit) || hit.closest('label')?.control === element);
      });
    const [first, last] = [top + 0.5, bottom - 1];
    if (!reachable(first) || !reachable(last)) {
      const rows = Array.from({ length: Math.floor(bottom - top) }, (_, row) => top + row);
      const [from, to] = [rows.find(reachable), rows.findLast(reachable)];
      if (from === undefined || to === undefined) return null;
      [top, bottom] = [from, Math.min(to + 1, bottom)];
    }
    return [left, top, right, bottom];
  }

  function viewOf(element: HTMLElement, control: string | undefined): PageView[] {
    const edges = visibleEdges(element);
    if (!edges) return [];
    const input = element as HTMLInputElement;
    const isField = control === 'android.widget.EditText';
    const label = element.ariaLabel || input.labels?.[0]?.innerText || '';
    const password = input.type === 'password';
    return [
      {
        className: control ?? 'android.widget.TextView',
        text: isField ? (password ? '•'.repeat(input.value.length) : input.value) : label || element.innerText,
        hint: isField ? label || input.placeholder : '',
        flags: {
          checkable: /Switch|CheckBox|RadioButton/.test(control ?? ''),
          checked: input.checked === true || element.ariaChecked === 'true',
          clickable: control !== undefined,
          enabled: !element.matches(':disabled, [aria-disabled=true]'),
          focused: element === document.activeElement,
          password,
          heading: element.matches('h1, h2, h3, [role=heading]'),
        },
        edges,
      },
    ];
  }

  function visit(element: Element): PageView[] {
    if (!(element instanceof HTMLElement) || element.inert || element.ariaHidden === 'true') return [];
    if (element.matches('script, style, template')) return [];
    const control = CLASSES.find(([selector]) => element.matches(selector))?.[1];
    const ownText = [...element.childNodes].some(
      (node) => node.nodeType === Node.TEXT_NODE && node.textContent?.trim(),
    );
    const own = control || ownText || element.matches('h1, h2, h3') ? viewOf(element, control) : [];
    return control ? own : [...own, ...[...element.children].flatMap(visit)];
  }

  return {
    packageName: document.documentElement.dataset.package ?? '',
    views: document.body ? visit(document.body) : [],
  };
}

/** Runs in the page. Resolves once what has changed so far is drawn, with whether the document has loaded. */
export async function afterPaint(): Promise<boolean> {
  await document.fonts.ready;
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  return document.readyState === 'complete';
}
