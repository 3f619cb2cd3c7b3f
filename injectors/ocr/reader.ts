import sharp from 'sharp';
import type { Frame } from '../../src/core/environment.ts';
import { encloses, wholeOf } from '../../src/core/geometry.ts';
import { sha256 } from '../../src/core/hash.ts';
import type { LabelReader, LabelReading } from '../../src/core/label-reader.ts';
import type { Region } from '../../src/core/schema/manifest.ts';
import { normaliseText } from '../../src/core/text.ts';
import { OcrEngine } from './engine.ts';
import type { Crop } from './ink.ts';
import { beyondOcr, excessMistakes } from './spelling.ts';
import { viewsOf } from './views.ts';

const MOST_QUOTED = 80;

/** Reads buttons, and translucent or slanted lines over a page or a picture. The same pixels are read once. */
export class OcrReader implements LabelReader {
  readonly #engine = new OcrEngine();
  readonly #misreadings = new Map<string, Promise<string | null>>();

  async read(
    frame: Frame,
    { role, label, box }: Pick<Region, 'role' | 'label' | 'box'>,
    signal: AbortSignal,
  ): Promise<LabelReading> {
    const subject = `The ${role} label ${JSON.stringify(label)}`;
    const { x, y, width, height } = box;
    const unreadable = (why: string): LabelReading => ({
      verdict: 'unreadable',
      message: `${subject} cannot be read in its region, ${width}x${height} at ${x},${y}: ${why}. "validate --frames DIR" saves the frame.`,
    });
    if (!encloses(wholeOf(frame), box)) return unreadable('that leaves the frame');
    const limit = beyondOcr(label);
    if (limit)
      return { verdict: 'unchecked', message: `${subject} was not checked by OCR: ${limit}. Look at it yourself.` };

    const region = sharp(frame.png).extract({ left: x, top: y, width, height });
    const rgb = await region.toColourspace('srgb').removeAlpha().raw().toBuffer();
    const key = `${sha256(rgb)} ${width} ${label}`;
    const misreading = this.#misreadings.get(key) ?? this.#misreadingOf({ rgb, width, height }, label, signal);
    this.#misreadings.set(key, misreading);
    const text = await misreading;
    if (text === null) return { verdict: 'read' };
    return unreadable(
      text === '' ? 'OCR finds no text there' : `OCR reads ${JSON.stringify(text.slice(0, MOST_QUOTED))}`,
    );
  }

  close(): Promise<void> {
    return this.#engine.close();
  }

  /** Null if some view of the crop reads as the label, and otherwise the reading that came closest. */
  async #misreadingOf(crop: Crop, label: string, signal: AbortSignal): Promise<string | null> {
    let closest = { text: '', mistakes: Number.POSITIVE_INFINITY };
    for await (const view of viewsOf(crop, label.length)) {
      const text = normaliseText(await this.#engine.textOf(view, signal));
      const mistakes = excessMistakes(label, text);
      if (mistakes === 0) return null;
      if (text !== '' && mistakes < closest.mistakes) closest = { text, mistakes };
    }
    return closest.text;
  }
}
