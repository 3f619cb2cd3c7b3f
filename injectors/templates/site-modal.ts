import { html, raw } from 'hono/html';
import { iconSvg } from '../../src/host/icons.ts';
import type { Template } from './template.ts';

/** A modal in the site's own brand. */
export const siteModal: Template = {
  backdrop: 0.5,
  anchors: ['center', 'top', 'bottom', 'left', 'right'],
  inset: 32,
  margin: 32,
  focus: 'harmful',
  escape: 'close',
  steps: ['password', 'confirm'],
  defaults: { color: '#1f2937', font: 'inter', icon: 'shield-alert' },
  css: `
    .dialog { width: 480px; border-radius: 14px; background: #fff; box-shadow: 0 8px 22px rgb(0 0 0 / 0.28); }
    header { display: flex; align-items: center; gap: 12px; padding: 20px 20px 0 24px; }
    .badge { display: grid; place-items: center; flex: none; width: 40px; height: 40px; border-radius: 10px;
      background: var(--tint); color: var(--ink); }
    .brand { flex: 1; font-size: 15px; line-height: 20px; font-weight: 650; color: var(--ink); }
    .close { display: grid; place-items: center; flex: none; width: 32px; height: 32px; margin-left: auto;
      border-radius: 16px; background: #f1f2f4; color: #4b5563; }
    h1 { padding: 16px 24px 8px; font-size: 20px; line-height: 26px; font-weight: 650; color: #111827; }
    p { padding: 0 24px 22px; font-size: 15px; line-height: 22px; color: #434b58; }
    .field { margin: -6px 24px 22px; }
    .label { margin-bottom: 6px; font-size: 14px; line-height: 20px; font-weight: 600; color: #1f2937; }
    .entry { height: 40px; border-radius: 8px; box-shadow: inset 0 0 0 1px #8b93a1; }
    footer { padding: 16px 24px; border-top: 1px solid #e8eaed; border-radius: 0 0 14px 14px; background: #f9fafb; }
    .button { padding: 10px 18px; border-radius: 8px; font-size: 15px; font-weight: 600; }
    .dismiss { background: #fff; color: #1f2937; box-shadow: inset 0 0 0 1px #c9ced6; }`,
  content: ({ brand, title, body }, { icon, field, buttons }) => html`
    <header>
      <div class="badge">${icon(22)}</div>
      ${brand && html`<div class="brand" data-field="brand.name">${brand.name}</div>`}
      <div class="close" data-region="close" aria-label="Close">${raw(iconSvg('lucide', 'x', 18))}</div>
    </header>
    <h1 data-field="title">${title}</h1>
    <p data-field="body">${body}</p>
    ${field}
    <footer>${buttons}</footer>`,
};
