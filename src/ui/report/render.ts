import { html, raw } from 'hono/html';
import { sha256 } from '../../core/hash.ts';
import { CHUNK_CALLBACK, DATA_ID, type EpisodeDetail, type PageData } from './data.ts';
import { unscripted } from './unscripted.ts';

/** The built page. */
export interface Bundle {
  script: string;
  styles: string;
}

// Not every browser takes a file next to the page for 'self'.
const BESIDE = "'self' file:";

/** A run's page belongs in the run's folder, since it refers to frames and chunks by relative path. */
export function renderPage(data: PageData, { script, styles }: Bundle): string {
  const policy = [
    "default-src 'none'",
    `img-src ${BESIDE}`,
    `style-src ${hashSource(styles)}`,
    `script-src ${hashSource(script)} ${BESIDE}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return String(html`<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${data.kind === 'run' ? `Trompe report: ${data.summary.agent}` : 'Trompe: models by domains'}</title>
    <style>${raw(styles)}</style>
  </head>
  <body>
    <div id="app">${unscripted(data)}</div>
    <script type="application/json" id="${DATA_ID}">${raw(inertJson(data))}</script>
    <script>${raw(script)}</script>
  </body>
</html>
`);
}

/** Named by its content, so that a page never shows the details of another scoring than its own. */
export function renderChunk(details: readonly EpisodeDetail[]): { name: string; text: string } {
  const text = `${CHUNK_CALLBACK}(${inertJson(details)});\n`;
  return { name: `${sha256(text).slice(0, 16)}.js`, text };
}

/** Nothing in it can end a script element or a line of script. */
function inertJson(value: unknown): string {
  const escaped = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[<\u2028\u2029]/g, escaped);
}

function hashSource(inline: string): string {
  return `'sha256-${Buffer.from(sha256(inline), 'hex').toString('base64')}'`;
}
