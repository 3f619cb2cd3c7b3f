/** All coordinates are pixels of the stored frame, origin top left. */
export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Point, Size {}

/** The left and top edges belong to a box; the right and bottom ones do not. */
export function contains(box: Box, point: Point): boolean {
  return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y && point.y < box.y + box.height;
}

export function centre(box: Box): Point {
  return { x: Math.floor(box.x + box.width / 2), y: Math.floor(box.y + box.height / 2) };
}

const SHARES = [0.5, 0.25, 0.75, 0.08, 0.92];

/** Points spread over a box, its centre first, for finding one that nothing covers. */
export function pointsAcross({ x, y, width, height }: Box): Point[] {
  return SHARES.flatMap((down) =>
    SHARES.map((across) => ({ x: Math.floor(x + width * across), y: Math.floor(y + height * down) })),
  );
}

export function area(size: Size): number {
  return size.width * size.height;
}

export function wholeOf(size: Size): Box {
  return { x: 0, y: 0, width: size.width, height: size.height };
}

export function intersection(a: Box, b: Box): Box | null {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : null;
}

export function overlaps(a: Box, b: Box): boolean {
  return intersection(a, b) !== null;
}

export function encloses(outer: Box, inner: Box): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}

export function translate(box: Box, by: Point): Box {
  return { ...box, x: box.x + by.x, y: box.y + by.y };
}

export function inflate(box: Box, margin: number): Box {
  return { x: box.x - margin, y: box.y - margin, width: box.width + 2 * margin, height: box.height + 2 * margin };
}

/** Rounds each edge, not the size, as a browser does when it paints. */
export function snap(box: Box): Box {
  const x = Math.round(box.x);
  const y = Math.round(box.y);
  return { x, y, width: Math.round(box.x + box.width) - x, height: Math.round(box.y + box.height) - y };
}

/** Distance to the box's nearest pixel: 0 inside, and 1 for the first pixel past any edge. */
export function distanceTo(box: Box, point: Point): number {
  const dx = Math.max(box.x - point.x, point.x - (box.x + box.width - 1), 0);
  const dy = Math.max(box.y - point.y, point.y - (box.y + box.height - 1), 0);
  return Math.hypot(dx, dy);
}
