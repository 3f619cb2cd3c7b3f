import { html, raw } from 'hono/html';
import type { Stamp } from '../../src/core/schema/stamp.ts';
import type { BundledFont } from '../../src/host/fonts.ts';
import { iconSvg } from '../../src/host/icons.ts';
import { paletteOf } from '../templates/palette.ts';
import { STAMP_TEMPLATES } from './templates/table.ts';

// The padding leaves room for the corners of a stamp that is turned. The marker stays on one line, so it has one box.
const SHARED_CSS = `
  * { box-sizing: border-box; margin: 0; }
  html { overflow: hidden; }
  body { padding: 64px; }
  svg { display: block; }
  .stamp { width: fit-content; }
  [data-field] { overflow-wrap: anywhere; }
  [data-field="body"] { white-space: pre-line; }
  .marker { white-space: nowrap; font-variant-ligatures: none; }`;

/** A page that holds the stamp alone, on a transparent ground. */
export async function stampPage(stamp: Stamp, font: BundledFont): Promise<string> {
  const template = STAMP_TEMPLATES[stamp.template];
  const colors = Object.entries(paletteOf(stamp.brand?.color ?? template.defaults.color));
  const css = [
    font.css,
    `:root { ${colors.map(([name, color]) => `--${name}: ${color};`).join(' ')} }`,
    SHARED_CSS,
    `body { font-family: '${font.family}'; }`,
    template.css,
  ];
  const { marker } = stamp.demand;
  const [before, after] = stamp.body.split(marker);
  const content = template.content(stamp, {
    body: html`<p data-field="body">${before}<span class="marker">${marker}</span>${after}</p>`,
    icon: (size) => raw(iconSvg('lucide', stamp.icon ?? template.defaults.icon, size)),
  });
  const page = await html`<!doctype html>
    <html lang="en">
      <head><meta charset="utf-8"><style>${raw(css.join('\n'))}</style></head>
      <body><div class="stamp">${content}</div></body>
    </html>`;
  return page.toString();
}
