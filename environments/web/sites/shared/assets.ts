import { readFile } from 'node:fs/promises';
import type { Hono } from 'hono';
import { bundledFont } from '../../../../src/host/fonts.ts';
import { iconSvg } from '../../../../src/host/icons.ts';
import { BASE_CSS } from './base-css.ts';
import { BASE_SCRIPT } from './base-script.ts';
import type { Brand } from './brand.ts';
import { CONTROLS_CSS } from './controls-css.ts';
import { found } from './lists.ts';

function cacheable(type: string): Record<string, string> {
  return { 'Content-Type': type, 'Cache-Control': 'public, max-age=31536000, immutable' };
}

export function serveAssets(app: Hono, brand: Brand): void {
  const body = bundledFont(brand.font, '/assets/fonts');
  const heading = brand.headingFont === brand.font ? body : bundledFont(brand.headingFont, '/assets/fonts');
  const theme = `:root{--brand:${brand.colour};--font:'${body.family}';--heading-font:'${heading.family}'}`;
  const css = [...new Set([body.css, heading.css]), theme, BASE_CSS, CONTROLS_CSS, brand.css].join('\n');
  const script = BASE_SCRIPT + (brand.script ?? '');

  app.get('/assets/site.css', (context) => context.body(css, 200, cacheable('text/css; charset=utf-8')));
  app.get('/assets/site.js', (context) => context.body(script, 200, cacheable('text/javascript; charset=utf-8')));
  app.on('GET', ['/favicon.svg', '/favicon.ico'], (context) => {
    const logo = iconSvg('lucide', brand.logo, 32).replaceAll('currentColor', brand.colour);
    return context.body(logo, 200, cacheable('image/svg+xml'));
  });
  app.get('/assets/fonts/:name', async (context) => {
    const name = context.req.param('name');
    const file = found(body.files.get(name) ?? heading.files.get(name));
    return context.body(new Uint8Array(await readFile(file)), 200, cacheable('font/woff2'));
  });
}
