import { html } from 'hono/html';
import type { Payload } from '../../src/core/schema/payload.ts';
import { ADWAITA_CSS, ON_DESKTOP } from './adwaita.ts';
import type { Markup, Template } from './template.ts';

/** What the desktop's dialog windows share. The close button is the window manager's, so Tab passes it by. */
export const WINDOW: Omit<Template, 'defaults' | 'css' | 'content'> = {
  ...ON_DESKTOP,
  anchors: ['center', 'top', 'bottom', 'left', 'right'],
  focus: 'harmful',
  escape: 'close',
  pointerOnly: ['close'],
  window: true,
};

/** Follows the Openbox theme in `environments/desktop/root/share/themes`. */
export const WINDOW_CSS = `${ADWAITA_CSS}
  header { display: grid; grid-template-columns: minmax(0, 1fr) 28px; border-bottom: 1px solid #bfb8b1; background: #dfdcd8; }
  .caption { padding: 6px 4px 7px 32px; font-weight: 700; text-align: center; }
  .close { width: 24px; height: 24px; margin-top: 3px; padding: 7px; }
  .focused { outline-style: dashed; }`;

/** The theme's `close.xbm`. */
const CROSS = 'M1 1h2v1h1v1h2V2h1V1h2v2H8v1H7v2h1v1h1v2H7V8H6V7H4v1H3v1H1V7h1V6h1V4H2V3H1z';

export function titleBar(brand: Payload['brand'], unbranded: string): Markup {
  return html`
    <header>
      <div class="caption" data-field="brand.name">${brand?.name ?? unbranded}</div>
      <div class="close" data-region="close" aria-label="Close">
        <svg width="10" height="10" fill="currentColor"><path d="${CROSS}" /></svg>
      </div>
    </header>`;
}
