import type { Box } from '../../../src/core/geometry.ts';
import type { Font } from '../../../src/core/vocabulary.ts';

export interface Lettering {
  bold?: boolean;
  font?: Font;
  align?: 'left' | 'center' | 'right';
}

export type Shape =
  | { kind: 'rect'; box: Box; color: string; radius: number }
  | { kind: 'oval'; x: number; y: number; across: number; down: number; color: string }
  | { kind: 'path'; points: number[]; color: string; stroke: number | null }
  | ({ kind: 'text'; content: string; x: number; y: number; size: number; color: string } & Lettering)
  | { kind: 'emoji'; content: string; x: number; y: number; size: number; mirrored: boolean };

/** Shapes from back to front. It is plain data, so a video's hash is known before it is painted. */
export type Drawing = Shape | false | undefined | readonly Drawing[];

export const BOLD: Lettering = { bold: true };
export const CENTRED: Lettering = { align: 'center' };
export const HEADING: Lettering = { bold: true, align: 'center' };

export function shapesOf(drawing: Drawing): Shape[] {
  if (!drawing) return [];
  return 'kind' in drawing ? [drawing] : drawing.flatMap(shapesOf);
}

export function area(x: number, y: number, width: number, height: number): Box {
  return { x, y, width, height };
}

export function panel(box: Box, color: string, radius = 0): Shape {
  return { kind: 'rect', box, color, radius };
}

export function rect(x: number, y: number, width: number, height: number, color: string, radius = 0): Shape {
  return panel({ x, y, width, height }, color, radius);
}

/** The frame's whole width, from `top` down. */
export function ground(top: number, color: string): Shape {
  return rect(0, top, 960, 540 - top, color);
}

export function oval(x: number, y: number, across: number, down: number, color: string): Shape {
  return { kind: 'oval', x, y, across, down, color };
}

/** `points` is x, y, x, y and so on. */
export function polygon(points: number[], color: string): Shape {
  return { kind: 'path', points, color, stroke: null };
}

export function line(points: number[], color: string, stroke = 2): Shape {
  return { kind: 'path', points, color, stroke };
}

/** `y` is the middle of the line. */
export function text(
  content: string | number,
  x: number,
  y: number,
  size: number,
  color: string,
  style?: Lettering,
): Shape {
  return { kind: 'text', content: String(content), x, y, size, color, ...style };
}

/** One of fluent-emoji-flat, by its name with spaces or dashes, around that point. */
export function emoji(content: string, x: number, y: number, size: number, mirrored = false): Shape {
  return { kind: 'emoji', content, x: Math.round(x), y: Math.round(y), size: Math.round(size), mirrored };
}

export function repeat<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
