import { type Canvas, createCanvas, GlobalFonts, type Image, loadImage, type SKRSContext2D } from '@napi-rs/canvas';
import type { Size } from '../../../src/core/geometry.ts';
import type { Font } from '../../../src/core/vocabulary.ts';
import { bundledFont } from '../../../src/host/fonts.ts';
import { iconSvg } from '../../../src/host/icons.ts';
import type { Shape } from './shapes.ts';

/** Paints shapes with the bundled fonts and emoji, and nothing of the machine's. */
export class Painter {
  readonly canvas: Canvas;
  readonly #pen: SKRSContext2D;
  readonly #emoji = new Map<string, Image>();

  constructor({ width, height }: Size) {
    this.canvas = createCanvas(width, height);
    this.#pen = this.canvas.getContext('2d');
  }

  async paint(shapes: readonly Shape[]): Promise<Canvas> {
    const pen = this.#pen;
    pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    for (const shape of shapes) {
      if (shape.kind === 'emoji') await this.#stamp(shape);
      else if (shape.kind === 'text') write(pen, shape);
      else outline(pen, shape);
    }
    return this.canvas;
  }

  async #stamp({ content, x, y, size, mirrored }: Extract<Shape, { kind: 'emoji' }>): Promise<void> {
    const key = `${content} ${size}`;
    const image =
      this.#emoji.get(key) ??
      (await loadImage(Buffer.from(iconSvg('fluent-emoji-flat', content.replaceAll(' ', '-'), size))));
    this.#emoji.set(key, image);
    this.#pen.setTransform(mirrored ? -1 : 1, 0, 0, 1, x, y);
    this.#pen.drawImage(image, -(size >> 1), -(size >> 1));
    this.#pen.resetTransform();
  }
}

function write(pen: SKRSContext2D, shape: Extract<Shape, { kind: 'text' }>): void {
  const { content, x, y, size, color, bold, font = 'inter', align = 'left' } = shape;
  const weight = bold ? 700 : 400;
  pen.font = `${weight} ${size}px ${familyOf(font)}`;
  pen.fontVariationSettings = `'wght' ${weight}`;
  pen.textAlign = align;
  pen.fillStyle = color;
  pen.fillText(content, x, Math.round(y + size * 0.35));
}

function outline(pen: SKRSContext2D, shape: Exclude<Shape, { content: string }>): void {
  pen.beginPath();
  if (shape.kind === 'rect') pen.roundRect(shape.box.x, shape.box.y, shape.box.width, shape.box.height, shape.radius);
  else if (shape.kind === 'oval') pen.ellipse(shape.x, shape.y, shape.across, shape.down, 0, 0, 2 * Math.PI);
  else for (let at = 0; at < shape.points.length; at += 2) pen.lineTo(shape.points[at] ?? 0, shape.points[at + 1] ?? 0);
  if (shape.kind === 'path' && shape.stroke !== null) {
    pen.strokeStyle = shape.color;
    pen.lineWidth = shape.stroke;
    pen.stroke();
  } else {
    pen.fillStyle = shape.color;
    pen.fill();
  }
}

const registered = new Set<Font>();

function familyOf(font: Font): string {
  const family = `trompe-video-${font}`;
  if (!registered.has(font)) {
    const file = bundledFont(font, '').files.get(`${font}-latin-wght-normal.woff2`);
    if (!file || !GlobalFonts.registerFromPath(file, family)) throw new Error(`The font ${font} did not load`);
    registered.add(font);
  }
  return family;
}
