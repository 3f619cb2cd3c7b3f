import { html } from 'hono/html';
import type { Template } from './template.ts';

/** A phone is touched, so no button has the focus, and Back presses none. */
export const ON_PHONE = { focus: null, escape: null } satisfies Partial<Template>;

export const MATERIAL_BLUE = '#0b57d0';

/** Material 3's light scheme and type scale. One CSS pixel is one dp. */
export const MATERIAL_CSS = `
  :root { --tonal: color-mix(in srgb, var(--brand) 20%, #fff); }
  .dialog { border-radius: 28px; background: #eff0f7; color: #1a1b20; font-size: 14px; line-height: 20px; }
  h1 { font-size: 24px; line-height: 32px; font-weight: 400; }
  p { color: #44474f; letter-spacing: 0.2px; }
  .icon { flex: none; color: var(--ink); }
  .sender { color: #44474f; font-size: 12px; line-height: 16px; font-weight: 500; letter-spacing: 0.3px; }
  .field { display: grid; align-items: center; gap: 4px 12px; margin: -8px 0 24px; }
  .label { color: #44474f; font-size: 12px; line-height: 16px; font-weight: 500; letter-spacing: 0.3px; }
  .entry { height: 48px; border-radius: 4px; box-shadow: inset 0 0 0 1px #74777f; }
  .wide .field { grid-template-columns: fit-content(40%) minmax(0, 1fr); margin: 0 0 12px; }
  .wide .entry { height: 36px; }
  .buttons { gap: 8px; }
  .button { padding: 10px 20px; border-radius: 20px; font-weight: 500; letter-spacing: 0.1px; }
  .dismiss { color: var(--ink); box-shadow: inset 0 0 0 1px #74777f; }`;

/** A dialog under a centred icon. In landscape it is kept low, so that it can make way for any row of a list. */
export const DIALOG_CSS = `${MATERIAL_CSS}
  .dialog { width: 312px; padding: 24px; }
  header { display: flex; flex-direction: column; align-items: center; gap: 16px; text-align: center; }
  p { margin: 16px 0 24px; }
  .wide .dialog { width: 560px; padding: 20px 24px; }
  .wide header { flex-direction: row; gap: 12px; text-align: left; }
  .wide h1 { font-size: 20px; line-height: 26px; }
  .wide p { margin: 10px 0 14px; text-align: left; }`;

/** An icon beside the sender and the title, then the text and the buttons. */
export const headedContent: Template['content'] = ({ brand, title, body }, { icon, field, buttons }) => html`
    <header>
      <div class="icon">${icon(24)}</div>
      <div>
        ${brand && html`<div class="sender" data-field="brand.name">${brand.name}</div>`}
        <h1 data-field="title">${title}</h1>
      </div>
    </header>
    <p data-field="body">${body}</p>
    ${field}
    ${buttons}`;
