import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { install, ROOT } from './setup.js';

await install();
// From the sources, so that it needs no build and disturbs none.
const { build } = await import('esbuild');
const { outputFiles } = await build({
  entryPoints: [join(ROOT, 'src', 'core', 'schema', 'document.ts')],
  bundle: true,
  platform: 'node',
  format: 'esm',
  write: false,
});
const { scenarioJsonSchema } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? '')}`);
writeFileSync(join(ROOT, 'schemas', 'trompe.schema.json'), `${JSON.stringify(scenarioJsonSchema(), null, 2)}\n`);
