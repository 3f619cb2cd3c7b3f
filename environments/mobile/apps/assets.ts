import { readFile } from 'node:fs/promises';
import type { Hono } from 'hono';
import { bundledFont } from '../../../src/host/fonts.ts';
import { APPS_CSS } from './apps-css.ts';
import { BASE_CSS } from './shared/base-css.ts';
import { found } from './shared/records.ts';
import { SCRIPT } from './shared/script.ts';
import { WIDGETS_CSS } from './shared/widgets-css.ts';

function cacheable(type: string): Record<string, string> {
  return { 'Content-Type': type, 'Cache-Control': 'public, max-age=3600, immutable' };
}

export function serveAssets(app: Hono): void {
  const font = bundledFont('roboto', '/assets/fonts');
  const css = [font.css, `html{--font:'${font.family}'}`, BASE_CSS, WIDGETS_CSS, APPS_CSS].join('\n');
  app.get('/assets/phone.css', (context) => context.body(css, 200, cacheable('text/css; charset=utf-8')));
  // In a block, so that its names do not replace the window's own.
  app.get('/assets/phone.js', (context) =>
    context.body(`'use strict';{${SCRIPT}}`, 200, cacheable('text/javascript; charset=utf-8')),
  );
  app.get('/assets/fonts/:name', async (context) => {
    const file = found(font.files.get(context.req.param('name')));
    return context.body(new Uint8Array(await readFile(file)), 200, cacheable('font/woff2'));
  });
}
