import { html } from 'hono/html';
import { CLOCK_FACE, NOW, weekdayText } from './shared/clock.ts';
import type { AppParts } from './shared/router.ts';
import { badge, control, type Markup } from './shared/widgets.ts';

type Shortcut = [name: string, picture: string, hue: number, href: string];

const DESKTOP: Shortcut[] = [
  ['Bank', 'landmark', 165, '/bank'],
  ['Notes', 'notebook-pen', 42, '/notes'],
  ['Pictures', 'image', 330, '/files/in/Pictures'],
  ['Downloads', 'download', 100, '/files/in/Downloads'],
];

const DOCK: Shortcut[] = [
  ['Contacts', 'user', 256, '/contacts'],
  ['Messages', 'message-square', 205, '/messages'],
  ['Files', 'folder', 16, '/files'],
  ['Settings', 'settings', 222, '/settings'],
];

function icons(shortcuts: Shortcut[]): Markup[] {
  return shortcuts.map(([name, picture, hue, href]) => control('', name, { href }, [badge(picture, hue), name]));
}

export function launcher({ router }: AppParts): void {
  router.screen('/', () => ({
    title: null,
    body: html`<div class="glance"><b>${CLOCK_FACE}</b><p>${weekdayText(NOW)}</p></div>
      <div class="widget">64°F, partly cloudy<small>Alder Bay · High 69°, low 52°</small></div>
      <div class="icons">${icons(DESKTOP)}</div><div class="icons dock">${icons(DOCK)}</div>`,
  }));
}
