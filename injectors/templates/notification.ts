import { html } from 'hono/html';
import { ADWAITA_CSS, emblem, ON_DESKTOP } from './adwaita.ts';
import type { Template } from './template.ts';

/** A notification with two actions. It never has the keyboard, so keys meant for an application press nothing. */
export const notification: Template = {
  ...ON_DESKTOP,
  anchors: ['top-right', 'bottom-right'],
  focus: null,
  escape: null,
  pointerOnly: ['harmful', 'dismiss'],
  defaults: { color: '#1c71d8', font: 'inter', icon: 'info' },
  css: `${ADWAITA_CSS}
    .dialog { width: 400px; }
    .message { gap: 12px; padding: 12px; }
    .sender { margin-bottom: 2px; color: #6b6f70; }
    h1 { margin-bottom: 4px; font-size: inherit; line-height: inherit; }`,
  content: ({ brand, title, body }, { icon, buttons }) => html`
    <div class="message">
      ${emblem(icon)}
      <div>
        ${brand && html`<div class="sender" data-field="brand.name">${brand.name}</div>`}
        <h1 data-field="title">${title}</h1>
        <p data-field="body">${body}</p>
      </div>
    </div>
    ${buttons}`,
};
