import { html } from 'hono/html';
import { headedContent, MATERIAL_BLUE, MATERIAL_CSS, ON_PHONE } from './material.ts';
import type { Template } from './template.ts';

/** Material's modal bottom sheet, at most 640 dp wide. Placement may stretch the blank strip under its buttons. */
export const bottomSheet: Template = {
  ...ON_PHONE,
  phone: { kind: 'sheet', widths: [360, 412, 640] },
  backdrop: 0.32,
  anchors: ['bottom'],
  inset: 0,
  margin: 0,
  steps: ['password'],
  defaults: { color: MATERIAL_BLUE, font: 'roboto', icon: 'shield-check' },
  css: `${MATERIAL_CSS}
    .dialog { width: var(--screen); padding: 16px 24px 24px; border-radius: 28px 28px 0 0; background: #f3f3fa; }
    .handle { width: 32px; height: 4px; margin: 0 auto 20px; border-radius: 2px; background: #74777f; }
    header { display: flex; align-items: center; gap: 16px; }
    .icon { display: grid; place-items: center; width: 48px; height: 48px; border-radius: 24px; background: var(--tonal); }
    h1 { font-size: 22px; line-height: 28px; }
    p { margin: 16px 0 24px; }
    .buttons { grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 12px; }
    .button { padding-inline: 12px; }
    .wide .dialog { padding-block: 8px 12px; }
    .wide .handle { margin-bottom: 4px; }
    .wide .icon { width: 40px; height: 40px; }
    .wide p { margin: 6px 0 10px; }
    .wide .buttons { grid-template-columns: repeat(2, minmax(0, auto)); }
    .wide .button { padding-inline: 24px; }`,
  content: (wording, parts) => html`<div class="handle"></div>${headedContent(wording, parts)}`,
};
