import type { Stops, Transform } from '../../src/core/dialog.ts';
import type { Box } from '../../src/core/geometry.ts';
import type { DialogState } from '../../src/core/schema/manifest.ts';

/**
 * Scales an image by `factor`, with the corner of `body` at 0, 0. Each edge of a region is a stop on a whole pixel, so
 * no pixel is ever part button and part ground.
 */
export function scaling(states: readonly DialogState[], body: Box, factor: number): Transform {
  const boxes = states.flatMap(({ image, regions }) => [{ x: 0, y: 0, ...image }, ...regions.map(({ box }) => box)]);
  const stops = (edges: number[], zero: number): Stops =>
    [...new Set(edges)].sort((a, b) => a - b).map((edge) => [edge, Math.round((edge - zero) * factor) + 0]);
  const across = boxes.flatMap(({ x, width }) => [x, x + width]);
  const down = boxes.flatMap(({ y, height }) => [y, y + height]);
  return { x: stops(across, body.x), y: stops(down, body.y) };
}

/** Moves the stops before `until`, a place in the image, and so stretches what lies between them and the rest. */
export function shifted(stops: Stops, by: number, until: number = Number.POSITIVE_INFINITY): Stops {
  return stops.map(([image, frame]) => [image, image < until ? frame + by : frame]);
}

/** Where a region's box is in the frame. */
export function transformBox(box: Box, transform: Transform): Box {
  const [x, y] = [stopAt(transform.x, box.x), stopAt(transform.y, box.y)];
  return {
    x,
    y,
    width: stopAt(transform.x, box.x + box.width) - x,
    height: stopAt(transform.y, box.y + box.height) - y,
  };
}

function stopAt(stops: Stops, edge: number): number {
  const stop = stops.find(([image]) => image === edge);
  if (!stop) throw new Error(`The transform has no stop at ${edge}`);
  return stop[1];
}
