// Builds dist/pages: the script and the styles of each page that runs in a browser.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from './setup.js';

const entryPoints = ['report', 'console']
  .map((page) => ({ in: join(ROOT, 'src', 'ui', page, 'page', 'main.tsx'), out: page }))
  .filter((entry) => existsSync(entry.in));

await build({
  entryPoints,
  outdir: join(ROOT, 'dist', 'pages'),
  absWorkingDir: ROOT,
  bundle: true,
  minify: true,
  target: 'es2022',
  logLevel: 'error',
});
