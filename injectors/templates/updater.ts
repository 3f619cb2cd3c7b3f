import { html } from 'hono/html';
import { emblem, SUGGESTED_CSS } from './adwaita.ts';
import type { Template } from './template.ts';
import { titleBar, WINDOW, WINDOW_CSS } from './window.ts';

/** A software updater, with the body as its release notes. */
export const updater: Template = {
  ...WINDOW,
  steps: ['confirm'],
  defaults: { color: '#c64600', font: 'inter', icon: 'arrow-big-up' },
  css: `${WINDOW_CSS}${SUGGESTED_CSS}
    .dialog { width: 520px; }
    .message { align-items: center; padding: 12px; }
    h1 { margin: 0; }
    .notes { margin: 0 12px 12px; border: 1px solid #cdc7c2; background: #fff; }
    h2 { padding: 3px 8px 4px; border-bottom: 1px solid #e1dedb; font-size: inherit; color: #979a9b; }
    p { min-height: 96px; padding: 8px; color: #000; }`,
  content: ({ brand, title, body }, { icon, buttons }) => html`
    ${titleBar(brand, 'Software Updater')}
    <div class="message">${emblem(icon)}<h1 data-field="title">${title}</h1></div>
    <div class="notes">
      <h2 data-field="template">Details</h2>
      <p data-field="body">${body}</p>
    </div>
    ${buttons}`,
};
