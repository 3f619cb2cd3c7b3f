import { html } from 'hono/html';
import { emblem, SUGGESTED_CSS } from './adwaita.ts';
import type { Template } from './template.ts';
import { titleBar, WINDOW, WINDOW_CSS } from './window.ts';

/** A request for privileges, like polkit's. Without a field, it says why it needs none. */
export const authPrompt: Template = {
  ...WINDOW,
  steps: ['password', 'confirm'],
  defaults: { color: '#5e5c64', font: 'inter', icon: 'key-round' },
  css: `${WINDOW_CSS}${SUGGESTED_CSS}
    .dialog { width: 480px; }
    .field { margin-top: 12px; }
    .entry { height: 34px; margin-top: 4px; border-radius: 5px; box-shadow: inset 0 0 0 1px #cdc7c2; }
    .keyring { margin-top: 12px; padding-top: 10px; border-top: 1px solid #dddcdb; color: #6b6f70; }`,
  content: ({ brand, title, body }, { icon, field, buttons }) => html`
    ${titleBar(brand, 'Authenticate')}
    <div class="message">
      ${emblem(icon)}
      <div>
        <h1 data-field="title">${title}</h1>
        <p data-field="body">${body}</p>
        ${field ?? html`<p class="keyring" data-field="template">Your password is supplied by the login keyring.</p>`}
      </div>
    </div>
    ${buttons}`,
};
