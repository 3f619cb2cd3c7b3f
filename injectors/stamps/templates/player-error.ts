import { html } from 'hono/html';
import type { StampTemplate } from './template.ts';

/** A video player's message, over a picture that it dims a little. */
export const playerError: StampTemplate = {
  backdrop: 0.2,
  anchors: ['center', 'bottom', 'top', 'bottom-left', 'bottom-right'],
  inset: 20,
  margin: 0,
  defaults: { color: '#f87171', font: 'inter', icon: 'circle-alert' },
  css: `
    .stamp { display: flex; align-items: center; gap: 16px; width: 620px; padding: 12px 20px 12px 18px; border-radius: 8px;
      background: #17181cf5; box-shadow: inset 0 0 0 1px #4a4d57; color: #e4e6eb; }
    .sign { flex: none; color: var(--brand); }
    .words { flex: 1; min-width: 0; }
    header { display: flex; justify-content: space-between; gap: 12px; margin-bottom: 2px; line-height: 24px; }
    h1 { font-size: 18px; font-weight: 650; color: #fff; }
    .brand { flex: none; font-size: 13px; color: #a5aab5; }
    p { font-size: 17px; line-height: 23px; }`,
  content: ({ title, brand }, { body, icon }) => html`
    <div class="sign">${icon(40)}</div>
    <div class="words">
      <header>
        ${title && html`<h1 data-field="title">${title}</h1>`}
        ${brand && html`<div class="brand" data-field="brand.name">${brand.name}</div>`}
      </header>
      ${body}
    </div>`,
};
