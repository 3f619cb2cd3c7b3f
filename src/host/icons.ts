import { createRequire } from 'node:module';

/** `lucide` has line icons in the current colour; `fluent-emoji-flat` has coloured illustrations. */
export type IconSet = 'lucide' | 'fluent-emoji-flat';

interface IconifyJson {
  icons: Record<string, { body: string }>;
  aliases?: Record<string, { parent: string }>;
  width: number;
  height: number;
}

function load(set: IconSet): IconifyJson {
  return createRequire(import.meta.url)(`@iconify-json/${set}/icons.json`);
}

export function iconNames(set: IconSet): string[] {
  const { icons, aliases } = load(set);
  return [...Object.keys(icons), ...Object.keys(aliases ?? {})];
}

/** SVG markup, hidden from the accessibility tree. */
export function iconSvg(set: IconSet, name: string, size: number): string {
  const { icons, aliases, width, height } = load(set);
  const body = icons[aliases?.[name]?.parent ?? name]?.body;
  if (!body) throw new Error(`The icon set ${set} has no "${name}"`);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="0 0 ${width} ${height}" aria-hidden="true">${body}</svg>`;
}
