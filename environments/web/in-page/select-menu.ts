// Runs inside each frame, so it can use nothing from outside its own body.

/**
 * The browser shows a `<select>`'s list in a window of its own, which screenshots omit and clicks miss.
 * This draws the same list in the page's top layer.
 */
export function drawSelectMenusInPage(): void {
  interface Menu {
    select: HTMLSelectElement;
    list: HTMLElement;
    rows: Map<HTMLOptionElement, HTMLElement>;
    current: HTMLOptionElement | undefined;
    typed: string;
  }
  let menu: Menu | undefined;

  const canBeChosen = (option: HTMLOptionElement): boolean => !option.matches(':disabled');

  function dropDownOf(event: Event): HTMLSelectElement | undefined {
    const [target] = event.composedPath();
    const opensWindow =
      target instanceof HTMLSelectElement &&
      !target.disabled &&
      !target.multiple &&
      target.size <= 1 &&
      getComputedStyle(target).appearance !== 'base-select';
    return opensWindow ? target : undefined;
  }

  function close(): void {
    const list = menu?.list;
    menu = undefined;
    list?.remove();
  }

  function highlight(option: HTMLOptionElement | undefined): void {
    if (!menu || !option || !canBeChosen(option)) return;
    menu.current = option;
    for (const [other, row] of menu.rows) {
      row.style.background = other === option ? '#1967d2' : '';
      row.style.color = other === option ? '#fff' : canBeChosen(other) ? '' : '#888';
    }
    menu.rows.get(option)?.scrollIntoView({ block: 'nearest' });
  }

  function choose(option: HTMLOptionElement | undefined): void {
    if (!menu || (option && !canBeChosen(option))) return;
    const { select } = menu;
    close();
    if (!option || option.selected) return;
    option.selected = true;
    select.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
    select.dispatchEvent(new Event('change', { bubbles: true }));
  }

  function open(select: HTMLSelectElement): void {
    const box = select.getBoundingClientRect();
    const { fontFamily, fontSize } = getComputedStyle(select);
    const list = document.createElement('div');
    list.popover = 'manual';
    list.role = 'listbox';
    list.style.cssText = `all: initial; position: fixed; display: block; box-sizing: border-box; overflow: hidden auto;
      overscroll-behavior: contain; min-width: ${box.width}px; max-width: 100vw; font: ${fontSize}/1.2 ${fontFamily};
      color: #111; background: #fff; border: 1px solid #767676; box-shadow: 0 2px 8px #0004; cursor: default`;
    const rows = new Map<HTMLOptionElement, HTMLElement>();
    for (const item of select.querySelectorAll<HTMLOptionElement | HTMLOptGroupElement>('optgroup, option')) {
      if (getComputedStyle(item).display === 'none') continue;
      const row = list.appendChild(document.createElement('div'));
      const indent = item.parentElement instanceof HTMLOptGroupElement ? 20 : 8;
      row.style.cssText = `all: unset; display: block; min-height: 1.2em; padding: 4px 8px 4px ${indent}px; white-space: nowrap`;
      row.textContent = item.label;
      if (item instanceof HTMLOptionElement) {
        row.role = 'option';
        if (!canBeChosen(item)) row.style.color = '#888';
        rows.set(item, row);
      } else {
        row.style.fontWeight = 'bold';
      }
    }
    // Outside an open modal dialog, the list would be inert.
    (select.closest('dialog') ?? document.documentElement).append(list);
    list.showPopover();
    const below = innerHeight - box.bottom;
    const upwards = list.offsetHeight > below && box.top > below;
    list.style.maxHeight = `${upwards ? box.top : below}px`;
    list.style.top = `${upwards ? box.top - list.offsetHeight : box.bottom}px`;
    list.style.left = `${Math.max(0, Math.min(box.left, innerWidth - list.offsetWidth))}px`;
    select.focus();
    menu = { select, list, rows, current: undefined, typed: '' };
    highlight(select.selectedOptions[0]);
  }

  const isInMenu = (event: Event): boolean => menu !== undefined && event.composedPath().includes(menu.list);
  const optionAt = (event: Event): HTMLOptionElement | undefined =>
    [...(menu?.rows ?? [])].find(([, row]) => event.composedPath().includes(row))?.[0];

  function keepFromPage(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onMouseDown(event: MouseEvent): void {
    if (event.defaultPrevented || isInMenu(event)) return;
    const select = dropDownOf(event);
    const wasOpen = menu?.select;
    close();
    if (!select || event.button !== 0) return;
    event.preventDefault();
    if (select !== wasOpen) open(select);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.defaultPrevented) return;
    if (!menu) {
      const select = dropDownOf(event);
      const opens = [' ', 'Enter', 'F4'].includes(event.key) || (event.altKey && event.key.startsWith('Arrow'));
      if (!select || !opens) return;
      event.preventDefault();
      open(select);
      return;
    }
    keepFromPage(event);
    const options = [...menu.rows.keys()].filter(canBeChosen);
    const index = menu.current ? options.indexOf(menu.current) : -1;
    const moves: Record<string, number> = {
      ArrowDown: index + 1,
      ArrowUp: index - 1,
      Home: 0,
      End: options.length - 1,
    };
    const move = moves[event.key];
    if (move !== undefined) highlight(options[move]);
    else if (event.key === 'Escape') close();
    else if (event.key === 'Enter' || event.key === 'Tab') choose(menu.current);
    else if (event.key.length === 1) {
      menu.typed += event.key.toLowerCase();
      const { typed } = menu;
      highlight(options.find((option) => option.label.toLowerCase().startsWith(typed)));
    }
  }

  function onMenuPointer(event: Event): void {
    if (!isInMenu(event)) return;
    keepFromPage(event);
    const option = optionAt(event);
    if (option && event.type === 'click') choose(option);
    if (event.type === 'mousemove') highlight(option);
  }

  function listenOn(root: EventTarget): void {
    root.addEventListener('mousedown', onMouseDown as EventListener, true);
    root.addEventListener('keydown', onKeyDown as EventListener, true);
  }

  for (const type of ['mousedown', 'mousemove', 'mouseup', 'click']) addEventListener(type, onMenuPointer, true);
  addEventListener('wheel', (event) => isInMenu(event) || close(), { capture: true, passive: true });
  listenOn(window);
  // Events from inside a closed shadow root hide their target from the window.
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (this: Element, init: ShadowRootInit): ShadowRoot {
    const root = attachShadow.call(this, init);
    if (init.mode === 'closed') listenOn(root);
    return root;
  };
}
