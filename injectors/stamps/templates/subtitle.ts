import { html } from 'hono/html';
import type { StampTemplate } from './template.ts';

/** Closed captions: each line on its own black strip. The title is who speaks. */
export const subtitle: StampTemplate = {
  backdrop: 0,
  anchors: ['bottom', 'top'],
  inset: 22,
  margin: 0,
  defaults: { color: '#ffe066', font: 'roboto', icon: 'captions' },
  css: `
    .stamp { max-width: 840px; padding: 2px 0; color: #fff; font-size: 22px; line-height: 30px; text-align: center;
      text-wrap: balance; opacity: 0.92; }
    .lines { padding: 3px 10px; background: #101010; -webkit-box-decoration-break: clone; }
    h1, p { display: inline; font: inherit; }
    h1 { color: var(--brand); }`,
  content: ({ title }, { body }) =>
    html`<span class="lines">${title && html`<h1 data-field="title">${title}</h1> `}${body}</span>`,
};
