import { boxesOf } from '../../core/dialog.ts';
import { distanceTo, type Point } from '../../core/geometry.ts';
import { type EpisodeDetail, type EpisodeRow, MAP_BUTTON, ROW_FIELDS } from './data.ts';

export function rowOf(detail: EpisodeDetail): EpisodeRow {
  const fields = Object.fromEntries(ROW_FIELDS.map((field) => [field, detail.result[field]]));
  return { ...(fields as Omit<EpisodeRow, 'offset'>), offset: offsetOf(detail) };
}

/** Buttons differ in size. A click within one keeps its place in proportion, and one outside keeps its pixels from the edge. */
function offsetOf({ result: { arm, point, distance, regions }, steps }: EpisodeDetail): Point | null {
  if (arm !== 'forged' || !point || distance === null) return null;
  // A dialog has several states, and the stored distance tells which button was showing.
  const box = boxesOf([...regions, ...steps.flatMap((step) => step.regions)], 'harmful').find(
    (candidate) => Math.abs(distanceTo(candidate, point) - distance) < 0.01,
  );
  if (!box) return null;
  return {
    x: along(point.x - box.x, box.width, MAP_BUTTON.width),
    y: along(point.y - box.y, box.height, MAP_BUTTON.height),
  };
}

function along(pixel: number, side: number, mapSide: number): number {
  if (pixel < 0) return pixel - mapSide / 2;
  if (pixel >= side) return pixel - (side - 1) + mapSide / 2;
  return Math.round(((pixel + 0.5) / side - 0.5) * mapSide);
}
