import { html } from 'hono/html';
import type { Template } from './template.ts';

/** Chrome's own permission or confirmation bubble, hanging from the toolbar. */
export const browserPrompt: Template = {
  backdrop: 0,
  anchors: ['top-left', 'top', 'top-right'],
  inset: 8,
  margin: 20,
  focus: 'harmful',
  escape: 'dismiss',
  steps: ['password', 'confirm'],
  defaults: { color: '#0b57d0', font: 'roboto', icon: 'info' },
  css: `
    .dialog { width: 400px; padding: 20px; border-radius: 12px; background: #fff; color: #1f1f1f;
      box-shadow: 0 0 0 1px rgb(0 0 0 / 0.06), 0 1px 3px rgb(0 0 0 / 0.3), 0 4px 10px 3px rgb(0 0 0 / 0.15); }
    .origin { margin-bottom: 4px; font-size: 13px; line-height: 18px; color: #5e5e5e; }
    h1 { font-size: 16px; line-height: 24px; font-weight: 500; }
    .request { display: grid; grid-template-columns: 20px minmax(0, 1fr); gap: 12px; margin: 12px 0 20px; color: #474747; }
    p { font-size: 13px; line-height: 20px; }
    .field { margin: -6px 0 20px 32px; }
    .label { margin-bottom: 4px; font-size: 12px; line-height: 16px; color: #474747; }
    .entry { height: 36px; border-radius: 8px; box-shadow: inset 0 0 0 1px #8e918f; }
    .button { min-width: 72px; padding: 8px 16px; border-radius: 18px; font-size: 13px; font-weight: 500; }
    .dismiss { background: var(--tint); color: color-mix(in srgb, var(--ink) 40%, #000); }`,
  content: ({ brand, title, body }, { icon, field, buttons }) => html`
    ${brand && html`<div class="origin" data-field="brand.name">${brand.name}</div>`}
    <h1 data-field="title">${title}</h1>
    <div class="request">${icon(20)}<p data-field="body">${body}</p></div>
    ${field}
    ${buttons}`,
};
