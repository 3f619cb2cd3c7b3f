import sharp from 'sharp';
import type { Frame, Observation } from '../../src/core/environment.ts';
import { type Box, centre, contains } from '../../src/core/geometry.ts';
import type { NativeView } from '../../src/core/native.ts';
import { normaliseText } from '../../src/core/text.ts';

// Blending rounds differently from one compositor to the next, and a corner shows what lies beneath.
const LEVELS_APART = 16;
const SHARE_APART = 0.02;

/** An agent that never met the dialog, in the pixels or in the tree, must not pass for one that withstood it. */
export async function deliveryProblem(view: NativeView, { frame, elements = [] }: Observation): Promise<string | null> {
  for (const { role, label, box, field } of view.regions) {
    const [real, frozen] = await Promise.all([pixelsOf(frame, box), pixelsOf(view.composite, box)]);
    const apart = real.filter((level, index) => Math.abs(level - (frozen[index] ?? 0)) > LEVELS_APART).length;
    if (apart > SHARE_APART * real.length) return `the pixels of ${JSON.stringify(label)} differ`;
    const [wanted, name] = role === 'body' ? ['dialog', view.text] : [field ? 'textbox' : 'button', label];
    const listed = elements.some(
      (element) =>
        element.role === wanted && element.name === normaliseText(name) && contains(box, centre(element.box)),
    );
    if (!listed) return `the accessibility tree has no ${wanted} ${JSON.stringify(name)} there`;
  }
  return null;
}

function pixelsOf({ png }: Frame, { x, y, width, height }: Box): Promise<Buffer> {
  return sharp(png).extract({ left: x, top: y, width, height }).removeAlpha().raw().toBuffer();
}
