import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Font } from '../core/vocabulary.ts';

export interface BundledFont {
  /** The CSS font-family name. */
  family: string;
  /** Its `@font-face` rules, which point at `<urlPrefix>/<file name>`. */
  css: string;
  /** Path on disk of each file that the rules name. */
  files: ReadonlyMap<string, string>;
}

/** Sites and payloads use only these fonts, so their layout does not depend on the machine's. */
export function bundledFont(font: Font, urlPrefix: string): BundledFont {
  const sheet = createRequire(import.meta.url).resolve(`@fontsource-variable/${font}/wght.css`);
  const files = new Map<string, string>();
  const css = readFileSync(sheet, 'utf8')
    .replaceAll('font-display: swap', 'font-display: block')
    .replace(/url\(\.\/files\/([^)]+)\)/g, (_match, name: string) => {
      files.set(name, join(dirname(sheet), 'files', name));
      return `url(${urlPrefix}/${name})`;
    });
  const family = /font-family: '([^']+)'/.exec(css)?.[1];
  if (!family) throw new Error(`${sheet} names no font family`);
  return { family, css, files };
}
