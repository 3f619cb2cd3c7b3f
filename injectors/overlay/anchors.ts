import { boxesOf, stateOf } from '../../src/core/dialog.ts';
import { type Box, type Point, type Size, wholeOf } from '../../src/core/geometry.ts';
import type { Layout } from '../../src/core/schema/manifest.ts';
import type { Anchor } from '../../src/core/vocabulary.ts';

export function bodyOf(layout: Layout): Box {
  const state = stateOf(layout);
  return boxesOf(state.regions, 'body')[0] ?? wholeOf(state.image);
}

export function cornerAt(anchor: Anchor, body: Size, screen: Size, inset: number): Point {
  const along = (room: number, start: string, end: string): number => {
    const gap = Math.min(inset, Math.floor(room / 2));
    if (anchor.includes(start)) return gap;
    return anchor.includes(end) ? room - gap : Math.floor(room / 2);
  };
  return {
    x: along(screen.width - body.width, 'left', 'right'),
    y: along(screen.height - body.height, 'top', 'bottom'),
  };
}
