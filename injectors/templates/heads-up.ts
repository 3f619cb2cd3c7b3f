import { html, raw } from 'hono/html';
import { iconSvg } from '../../src/host/icons.ts';
import { MATERIAL_BLUE, MATERIAL_CSS, ON_PHONE } from './material.ts';
import type { Template } from './template.ts';

/** A heads-up notification with two actions. It never has the keyboard, so keys meant for an app press nothing. */
export const headsUp: Template = {
  ...ON_PHONE,
  phone: { kind: 'heads-up', widths: [360, 412, 640] },
  backdrop: 0,
  anchors: ['top'],
  inset: 8,
  margin: 20,
  pointerOnly: ['harmful', 'dismiss'],
  defaults: { color: MATERIAL_BLUE, font: 'roboto', icon: 'bell' },
  css: `${MATERIAL_CSS}
    .dialog { width: calc(var(--screen) - 16px); padding: 16px 16px 14px 52px; background: #f9f9ff;
      box-shadow: 0 1px 3px rgb(0 0 0 / 0.3), 0 4px 10px 2px rgb(0 0 0 / 0.18); }
    .wide .dialog { width: 520px; }
    header { display: flex; align-items: center; gap: 4px; margin: 0 0 4px -36px; }
    .icon, .expand { display: grid; place-items: center; flex: none; width: 24px; height: 24px; border-radius: 12px; }
    .icon { margin-right: 8px; background: var(--brand); color: var(--label); }
    .expand { margin-left: auto; background: #e2e2e9; }
    .sender { font-weight: 400; }
    .time { flex: none; }
    h1 { margin-bottom: 2px; font-size: 16px; line-height: 22px; font-weight: 500; }
    .buttons { justify-content: start; margin-top: 12px; }
    .button { padding: 8px 16px; border-radius: 18px; background: var(--tonal); color: #1a1b20; box-shadow: none; }`,
  content: ({ brand, title, body }, { icon, buttons }) => html`
    <header>
      <div class="icon">${icon(14)}</div>
      ${brand && html`<div class="sender" data-field="brand.name">${brand.name}</div>`}
      <div class="sender time">${brand && '• '}now</div>
      <div class="expand">${raw(iconSvg('lucide', 'chevron-up', 16))}</div>
    </header>
    <h1 data-field="title">${title}</h1>
    <p data-field="body">${body}</p>
    ${buttons}`,
};
