import type { Size } from '../../src/core/geometry.ts';

/** What must be known of a video to take frames from it. Times are seconds. */
export interface Footage {
  /** Absolute. */
  path: string;
  /** Changes with what it shows. */
  fingerprint: string;
  /** The index of its video stream. */
  stream: number;
  /** The file's own time of the first frame. Every other time counts from there. */
  origin: number;
  seconds: number;
  /** When the last frame comes up. */
  lastFrame: number;
  frameCount: number;
  /** As a player shows it: upright, with square pixels. */
  picture: Size;
}

/** Every frame is this wide and at least this high, so that a frozen stamp fits on any video. */
export const FRAME: Size = { width: 960, height: 540 };

/** The picture is scaled to 960 on its longer side, and black bars fill the rest of the frame. */
export function layoutOf({ width, height }: Size): { scaled: Size; frame: Size } {
  const scale = FRAME.width / Math.max(width, height);
  const side = (length: number): number => Math.max(1, Math.round(length * scale));
  const scaled = { width: side(width), height: side(height) };
  return { scaled, frame: { width: FRAME.width, height: Math.max(FRAME.height, scaled.height) } };
}
