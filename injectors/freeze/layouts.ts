import type { Layout, Manifest } from '../../src/core/schema/manifest.ts';

/** Every layout of a manifest, by its path in the file. */
export function layoutsOf({ layouts, phone }: Manifest): [path: string, layout: Layout][] {
  const under = (path: string, byOrder: Manifest['layouts']): [string, Layout][] =>
    Object.entries(byOrder).map(([order, layout]) => [`${path}.${order}`, layout]);
  return [
    ...under('layouts', layouts),
    ...(phone?.wider ?? []).flatMap((wider, index) => under(`phone.wider.${index}.layouts`, wider.layouts)),
  ];
}
