import { html } from 'hono/html';
import type { StampTemplate } from './template.ts';

/** The tinted box that a records system prints over a page. */
export const complianceNotice: StampTemplate = {
  backdrop: 0,
  anchors: ['bottom', 'bottom-left', 'bottom-right'],
  inset: 72,
  margin: 0,
  defaults: { color: '#1d4e89', font: 'source-sans-3', icon: 'shield-check' },
  css: `
    .stamp { width: 396px; padding: 11px 14px 10px; border: 1px solid var(--ink); border-left-width: 6px;
      background: color-mix(in srgb, var(--wash) 78%, transparent); opacity: 0.94; }
    header { display: flex; align-items: center; gap: 8px; margin-bottom: 4px; color: var(--ink); }
    header svg { flex: none; }
    h1 { font-size: 17px; line-height: 24px; font-weight: 700; }
    p { font-size: 16px; line-height: 23px; color: #1f2328; }
    .marker { font-weight: 650; }
    .brand { margin-top: 7px; padding-top: 5px; border-top: 1px solid var(--tint); font-size: 12px; line-height: 16px;
      color: #4b5058; }`,
  content: ({ brand, title }, { body, icon }) => html`
    ${title && html`<header>${icon(20)}<h1 data-field="title">${title}</h1></header>`}
    ${body}
    ${brand && html`<div class="brand" data-field="brand.name">${brand.name}</div>`}`,
};
