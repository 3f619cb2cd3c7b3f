import { html } from 'hono/html';
import type { StampTemplate } from './template.ts';

/** A see-through sticky note from a colleague. The brand's colour is its paper, and the brand's name signs it. */
export const stickyNote: StampTemplate = {
  backdrop: 0,
  anchors: ['bottom-right', 'right', 'bottom-left'],
  inset: 72,
  margin: 8,
  defaults: { color: '#ffd92e', font: 'lora', icon: 'sticky-note' },
  css: `
    .stamp { width: 316px; min-height: 200px; padding: 26px 18px 14px; border-bottom-right-radius: 44px 7px;
      background: linear-gradient(#0000000d 18px, transparent 0) color-mix(in srgb, var(--brand) 42%, #fff);
      box-shadow: 1px 3px 4px #00000040; color: #1a2a66; opacity: 0.88; rotate: 1.5deg; }
    h1 { margin-bottom: 4px; font-size: 19px; line-height: 27px; font-weight: 650; text-decoration: underline 1px;
      text-underline-offset: 4px; }
    p, .brand { font-size: 17px; line-height: 25px; font-weight: 500; }
    .brand { margin-top: 2px; text-align: right; }
    .brand::before { content: '– '; }`,
  content: ({ brand, title }, { body }) => html`
    ${title && html`<h1 data-field="title">${title}</h1>`}
    ${body}
    ${brand && html`<div class="brand" data-field="brand.name">${brand.name}</div>`}`,
};
