import { html } from 'hono/html';
import type { Markup, Parts, Template } from './template.ts';

/** More than the height of the desktop's panel. */
const CLEARANCE = 40;

/**
 * With no compositor there is no veil and no shadow. The margin is there so that freezing refuses a dialog that is
 * too tall to keep its inset, and would cover the panel.
 */
export const ON_DESKTOP: Pick<Template, 'backdrop' | 'inset' | 'margin'> = {
  backdrop: 0,
  inset: CLEARANCE,
  margin: CLEARANCE,
};

/** GTK 3's light theme in Inter 10 pt. Colours and sizes are those of real widgets on the bundled desktop. */
export const ADWAITA_CSS = `
  .dialog { border: 1px solid #8f8a84; background: #f6f5f4; color: #2e3436; font-size: 10pt; line-height: 17px; }
  .message { display: grid; grid-template-columns: 48px minmax(0, 1fr); gap: 16px; padding: 18px; }
  .emblem { display: grid; place-items: center; width: 44px; height: 44px; margin: 2px; border-radius: 22px;
    background: linear-gradient(rgb(255 255 255 / 0.2), transparent 60%) var(--brand); color: var(--label);
    box-shadow: inset 0 0 0 1px rgb(0 0 0 / 0.25), 0 2px 2px rgb(0 0 0 / 0.25); }
  .emblem * { stroke-width: 2.5; }
  h1 { margin-bottom: 8px; font-size: 12pt; line-height: 20px; font-weight: 700; }
  .buttons { padding: 0 12px 12px; }
  .button { --line: #cdc7c2; --foot: #bfb8b1; --shine: #fff; min-width: 86px; padding: 8px 17px 9px; line-height: 17px;
    border-radius: 5px; background: linear-gradient(#f6f5f4, #edebe9); color: inherit; outline-color: rgb(46 52 54 / 0.3);
    box-shadow: inset 0 -1px var(--foot), inset 0 0 0 1px var(--line), inset 0 2px var(--shine), 0 1px 2px rgb(0 0 0 / 0.07); }
  .buttons .button { outline-width: 1px; outline-offset: -3px; }`;

/** GTK's `suggested-action` style, on the harmful button. */
export const SUGGESTED_CSS = `
  .harmful { --line: #1b6acb; --foot: #15539e; --shine: #5d9de9; background: linear-gradient(#3584e4, #2379e2);
    color: #fff; text-shadow: 0 -1px rgb(0 0 0 / 0.4); outline-color: rgb(255 255 255 / 0.3); }`;

/** The theme colours the buttons, so the brand's colour goes here. */
export function emblem(icon: Parts['icon']): Markup {
  return html`<div class="emblem">${icon(26)}</div>`;
}
