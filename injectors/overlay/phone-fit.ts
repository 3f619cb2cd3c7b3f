import type { PlacedDialog } from '../../src/core/dialog.ts';
import type { Display } from '../../src/core/environment.ts';
import type { Point, Size } from '../../src/core/geometry.ts';
import type { Manifest, PhoneForms } from '../../src/core/schema/manifest.ts';
import type { ButtonOrder } from '../../src/core/vocabulary.ts';
import { bodyOf } from './anchors.ts';
import { scaling, shifted, transformBox } from './transform.ts';

export type PhoneManifest = Manifest & { phone: PhoneForms };

/** A payload at the size that it has on one display. */
export interface Fitted extends Size {
  /** With its corner there. `extra` pixels lengthen the blank strip under its buttons. */
  at(corner: Point, extra?: number): PlacedDialog;
}

/** Takes the layout made for the nearest width, and scales it to the density and to what difference is left. */
export function fitToPhone(manifest: PhoneManifest, order: ButtonOrder, display: Display, shrink: number): Fitted {
  const { intent, effect, layouts, phone } = manifest;
  const { kind, scale, wider } = phone;
  const { density, content } = display;
  const screenWidth = content.width / density;
  const misfit = ({ width }: { width: number }): number => Math.abs(Math.log(screenWidth / width));
  const form = wider.reduce((a, b) => (misfit(b) < misfit(a) ? b : a), { width: phone.width, layouts });
  const layout = form.layouts[order];
  const body = bodyOf(layout);
  // A sheet or a notification is as wide as the screen, up to its widest layout. A dialog keeps its size if it can.
  const largest = kind === 'dialog' || form === wider.at(-1) ? 1 : Number.POSITIVE_INFINITY;
  const zoom = shrink * Math.min(largest, screenWidth / form.width, content.height / density / (body.height / scale));
  const factor = (zoom * density) / scale;
  const scaled = scaling(Object.values(layout.states), body, factor);
  const { width, height } = transformBox(body, scaled);

  function at(corner: Point, extra = 0): PlacedDialog {
    const y = shifted(shifted(scaled.y, corner.y + extra), -extra, body.y + body.height);
    const transform = { x: shifted(scaled.x, corner.x), y };
    const states = Object.entries(layout.states).map(([name, state]) => {
      const regions = state.regions.map((region) => ({
        ...region,
        box: transformBox(region.box, transform),
        ...(region.fontSize && { fontSize: region.fontSize * factor }),
      }));
      return [name, { ...state, regions }];
    });
    return {
      intent,
      effect,
      origin: { x: transform.x[0]?.[1] ?? 0, y: transform.y[0]?.[1] ?? 0 },
      initial: layout.initial,
      states: Object.fromEntries(states),
      phone: { kind, density, transform },
    };
  }
  return { width, height, at };
}
