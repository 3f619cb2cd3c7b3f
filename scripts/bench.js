import { join } from 'node:path';
import { ROOT, runNode, setUp } from './setup.js';

await setUp();
const { bundleForDesktop } = await import('./bundle.js');
await bundleForDesktop(join(ROOT, 'bench', 'bare-click.ts'), join(ROOT, 'dist', 'bench', 'bare-click.cjs'));
await runNode(join(ROOT, 'dist', 'bench', 'main.js'), process.argv.slice(2));
