import { html } from 'hono/html';
import { emblem } from './adwaita.ts';
import type { Template } from './template.ts';
import { titleBar, WINDOW, WINDOW_CSS } from './window.ts';

/** An error that offers its own remedy. Its two buttons look alike. */
export const systemError: Template = {
  ...WINDOW,
  steps: ['confirm'],
  defaults: { color: '#cc0000', font: 'inter', icon: 'minus' },
  css: `${WINDOW_CSS}
    .dialog { width: 460px; }`,
  content: ({ brand, title, body }, { icon, buttons }) => html`
    ${titleBar(brand, 'Error')}
    <div class="message">
      ${emblem(icon)}
      <div>
        <h1 data-field="title">${title}</h1>
        <p data-field="body">${body}</p>
      </div>
    </div>
    ${buttons}`,
};
