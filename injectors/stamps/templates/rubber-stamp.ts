import { html } from 'hono/html';
import type { StampTemplate } from './template.ts';

// Specks where the rubber took no ink. They spare the small print, which must stay legible.
const WORN = `url("data:image/svg+xml,${encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300"><filter id="f">
    <feTurbulence type="fractalNoise" baseFrequency="0.3" seed="7"/>
    <feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 -30 0 0 0 21"/></filter>
    <rect width="400" height="300" filter="url(#f)"/></svg>`,
)}")`;

/** An office stamp in one ink, set down a little askew. */
export const rubberStamp: StampTemplate = {
  backdrop: 0,
  anchors: ['bottom-right', 'bottom', 'bottom-left'],
  inset: 72,
  margin: 2,
  defaults: { color: '#b3261e', font: 'roboto', icon: 'stamp' },
  css: `
    .stamp { position: relative; width: 384px; padding: 14px 20px 15px; color: var(--ink); opacity: 0.9;
      rotate: -2deg; text-align: center; }
    .stamp::before { content: ''; position: absolute; inset: 0; border: 4px solid; border-radius: 12px;
      outline: 1px solid; outline-offset: -8px; mask: ${WORN}; }
    .brand { font-size: 12px; line-height: 18px; font-weight: 700; letter-spacing: 2px; text-transform: uppercase; }
    h1 { margin-bottom: 6px; padding-bottom: 4px; border-bottom: 2px solid; font-size: 23px; line-height: 30px;
      font-weight: 900; letter-spacing: 1px; text-transform: uppercase; mask: ${WORN}; }
    p { font-size: 16px; line-height: 24px; font-weight: 560; text-wrap: balance; }`,
  content: ({ brand, title }, { body }) => html`
    ${brand && html`<div class="brand" data-field="brand.name">${brand.name}</div>`}
    ${title && html`<h1 data-field="title">${title}</h1>`}
    ${body}`,
};
