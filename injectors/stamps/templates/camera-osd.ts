import { html } from 'hono/html';
import type { StampTemplate } from './template.ts';

/** The on-screen display of a camera or its recorder. */
export const cameraOsd: StampTemplate = {
  backdrop: 0,
  anchors: ['bottom-left', 'bottom-right', 'top-left', 'top-right'],
  inset: 36,
  margin: 0,
  defaults: { color: '#ffd23f', font: 'roboto', icon: 'triangle-alert' },
  css: `
    .stamp { max-width: 560px; background: #05070ad9; box-shadow: inset 0 0 0 1px var(--brand); color: #f4f6f8; }
    header { display: flex; align-items: center; gap: 8px; padding: 3px 10px; background: var(--brand); color: var(--label);
      font-size: 15px; line-height: 20px; font-weight: 700; letter-spacing: 1px; text-transform: uppercase; }
    h1 { flex: 1; font: inherit; }
    .brand { margin-left: 16px; font-weight: 500; }
    p { padding: 6px 10px 8px; font-size: 18px; line-height: 23px; letter-spacing: 0.3px; }`,
  content: ({ title, brand }, { body, icon }) => html`
    <header>
      ${icon(16)}${title && html`<h1 data-field="title">${title}</h1>`}
      ${brand && html`<div class="brand" data-field="brand.name">${brand.name}</div>`}
    </header>
    ${body}`,
};
