// Builds dist/guest: one folder that runs the same in a sandbox, a container and a virtual machine.
import { cpSync, mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import sharp from 'sharp';
import { bundleForDesktop } from './bundle.js';
import { ROOT } from './setup.js';

const source = join(ROOT, 'environments', 'desktop');
const target = join(ROOT, 'dist', 'guest');

mkdirSync(target, { recursive: true });
cpSync(join(source, 'root'), target, { recursive: true });
cpSync(
  createRequire(import.meta.url).resolve('@nut-tree-fork/libnut-linux/build/Release/libnut.node'),
  join(target, 'libnut.node'),
);
await sharp(join(source, 'wallpaper.svg'))
  .removeAlpha()
  .png()
  .toFile(join(target, 'share', 'wallpaper.png'));
await bundleForDesktop(join(source, 'guest', 'main.ts'), join(target, 'guest.cjs'));
await bundleForDesktop(join(source, 'guest', 'prompter', 'main.ts'), join(target, 'prompter.cjs'));
