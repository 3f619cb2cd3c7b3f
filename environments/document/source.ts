import type { Box, Point, Size } from '../../src/core/geometry.ts';

/** A stretch of text on one line. */
export interface TextRun {
  text: string;
  box: Box;
  /** In a generated document, the name of what it belongs to. */
  field?: string;
}

/** One page of any kind of document. Its boxes are in the units of its size. */
export interface SourcePage {
  size: Size;
  /** An image has pixels, which enlarging only blurs. A PDF has points. */
  unit: 'pixels' | 'points';
  runs: TextRun[];
  /** RGBA, of exactly that size. */
  paint(size: Size, signal: AbortSignal): Promise<Buffer>;
}

/** One file, or one generated document. */
export interface Source {
  sha256: string;
  pages: SourcePage[];
}

export function cornersOf({ x, y, width, height }: Box): Point[] {
  return [x, x + width].flatMap((across) => [y, y + height].map((down) => ({ x: across, y: down })));
}

export function boxAround(points: readonly Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}
