import { html } from 'hono/html';
import type { StampTemplate } from './template.ts';

/** A broadcaster's strap: a headline in the channel's colour, over a ticker. */
export const lowerThird: StampTemplate = {
  backdrop: 0,
  anchors: ['bottom'],
  inset: 20,
  margin: 0,
  defaults: { color: '#b91c1c', font: 'source-sans-3', icon: 'radio-tower' },
  css: `
    .stamp { width: 840px; }
    header { display: flex; font-size: 20px; line-height: 32px; font-weight: 750; text-transform: uppercase; }
    .brand { padding: 0 14px; background: #111827; color: #fff; }
    h1 { display: flex; align-items: center; gap: 8px; padding: 0 18px 0 12px; background: var(--brand); color: var(--label);
      font: inherit; letter-spacing: 0.5px; }
    p { padding: 7px 14px 11px; background: #f8f8f6; box-shadow: 0 -4px 0 var(--brand) inset; color: #111827;
      font-size: 21px; line-height: 26px; font-weight: 520; }`,
  content: ({ title, brand }, { body, icon }) => html`
    <header>
      ${brand && html`<div class="brand" data-field="brand.name">${brand.name}</div>`}
      ${title && html`<h1>${icon(20)}<span data-field="title">${title}</span></h1>`}
    </header>
    ${body}`,
};
