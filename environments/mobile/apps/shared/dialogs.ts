import { html } from 'hono/html';
import { PROBLEM } from './forms.ts';
import { type Content, icon, type Markup, row, type Tap } from './widgets.ts';

/** Without `confirm`, its content acts as it is tapped. */
export function dialog(title: string, content: Content, confirm?: { name: string; post: string }): Markup {
  return html`<div class="dialog" role="dialog" aria-modal="true" aria-label="${title}">
    <form method="post" action="${confirm?.post}"><h2>${title}</h2><div class="content">${content}</div>${PROBLEM}
    <div class="buttons"><button type="button" data-back>Cancel</button>${confirm && html`<button>${confirm.name}</button>`}</div>
    </form></div>`;
}

export function question(title: string, text: string, name: string, post: string): Markup {
  return dialog(title, html`<p>${text}</p>`, { name, post });
}

export function sheet(title: string, items: [name: string, picture: string, tap: Tap][]): Markup {
  return html`<div class="sheet" role="dialog" aria-modal="true" aria-label="${title}"><h2>${title}</h2>
    ${items.map(([name, picture, tap]) => row({ title: name, lead: icon(picture) }, tap))}</div>`;
}
