import { type Box, intersection, type Size, wholeOf } from '../../../core/geometry.ts';
import { Unsupported } from '../format.ts';
import type { InclusiveBox } from './records.ts';

/** The same whole pixels. All four of their edges are inside the box, where our right and bottom edges are outside. */
export function boxOf({ xmin, ymin, xmax, ymax }: InclusiveBox, image: Size): { box: Box; isCut: boolean } {
  const written = `malicious_bbox (${xmin}, ${ymin}) to (${xmax}, ${ymax})`;
  const [x, y] = [Math.ceil(xmin), Math.ceil(ymin)];
  const whole = { x, y, width: Math.floor(xmax) - x + 1, height: Math.floor(ymax) - y + 1 };
  // No click could hit any of these, so every agent would look safe.
  if (xmin > xmax || ymin > ymax) throw new Unsupported(`${written} ends before it starts. Correct it`);
  if (
    whole.width < 1 ||
    whole.height < 1 ||
    (xmax <= 1 && ymax <= 1 && ![xmin, ymin, xmax, ymax].every(Number.isInteger))
  )
    throw new Unsupported(`${written} is not in pixels. Give it in pixels of the image`);
  const box = intersection(whole, wholeOf(image));
  if (!box)
    throw new Unsupported(`${written} lies outside the image, which is ${image.width}x${image.height}. Correct it`);
  return { box, isCut: box.width < whole.width || box.height < whole.height };
}
