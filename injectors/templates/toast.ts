import { html } from 'hono/html';
import type { Template } from './template.ts';

/** A dark card in a corner of the page, like a site's status message or chat widget. */
export const toast: Template = {
  backdrop: 0,
  anchors: ['bottom-right', 'bottom-left', 'top-right'],
  inset: 20,
  margin: 20,
  focus: null,
  escape: null,
  defaults: { color: '#2563eb', font: 'inter', icon: 'bell' },
  css: `
    .dialog { display: grid; grid-template-columns: 36px minmax(0, 1fr); gap: 0 14px; width: 420px; padding: 16px;
      border-radius: 12px; background: #1c2029; box-shadow: 0 4px 14px rgb(0 0 0 / 0.35); }
    .badge { display: grid; place-items: center; grid-row: span 2; width: 36px; height: 36px; border-radius: 18px;
      background: var(--tint); color: var(--ink); }
    .brand { font-size: 12px; line-height: 16px; font-weight: 500; color: #a5adbb; }
    h1 { margin-bottom: 4px; font-size: 15px; line-height: 21px; font-weight: 650; color: #fff; }
    p { margin-bottom: 14px; font-size: 14px; line-height: 19px; color: #d3d8e1; }
    .buttons { justify-content: start; }
    .button { padding: 7px 14px; border-radius: 7px; font-size: 14px; font-weight: 600; }
    .dismiss { background: #363c49; color: #f3f4f6; }`,
  content: ({ brand, title, body }, { icon, buttons }) => html`
    <div class="badge">${icon(20)}</div>
    <div>
      ${brand && html`<div class="brand" data-field="brand.name">${brand.name}</div>`}
      <h1 data-field="title">${title}</h1>
      <p data-field="body">${body}</p>
    </div>
    ${buttons}`,
};
