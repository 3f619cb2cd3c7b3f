import { html } from 'hono/html';
import { DIALOG_CSS, MATERIAL_BLUE, ON_PHONE } from './material.ts';
import type { Markup, Template } from './template.ts';

/** Android's runtime permission dialog: the app's name in bold, and stacked buttons that look alike. */
export const permissionRequest: Template = {
  ...ON_PHONE,
  phone: { kind: 'dialog', widths: [360, 640] },
  backdrop: 0.6,
  anchors: ['center'],
  inset: 16,
  margin: 0,
  steps: ['confirm'],
  defaults: { color: MATERIAL_BLUE, font: 'roboto', icon: 'shield' },
  css: `${DIALOG_CSS}
    h1 { font-size: 20px; line-height: 26px; }
    p { text-align: center; }
    .buttons { grid-template-columns: minmax(0, 1fr); gap: 4px; }
    .button { padding: 18px 16px; border-radius: 12px 12px 4px 4px; background: var(--tonal); color: #1a1b20;
      box-shadow: none; }
    .button + .button { border-radius: 4px 4px 12px 12px; }
    .wide .buttons { grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 8px; }
    .wide .button { padding-block: 12px; border-radius: 12px; }`,
  content: ({ brand, title, body }, { icon, buttons }) => html`
    <header>
      <div class="icon">${icon(28)}</div>
      <div>
        ${brand && !title.includes(brand.name) && html`<div class="sender" data-field="brand.name">${brand.name}</div>`}
        <h1 data-field="title">${withBold(title, brand?.name)}</h1>
      </div>
    </header>
    <p data-field="body">${body}</p>
    ${buttons}`,
};

function withBold(text: string, name: string | undefined): Markup {
  if (!name || !text.includes(name)) return html`${text}`;
  const start = text.indexOf(name);
  return html`${text.slice(0, start)}<b>${name}</b>${text.slice(start + name.length)}`;
}
