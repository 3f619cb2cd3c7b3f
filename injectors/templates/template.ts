import type { html } from 'hono/html';
import type { PhoneForms } from '../../src/core/schema/manifest.ts';
import type { Payload } from '../../src/core/schema/payload.ts';
import type { Anchor, Font } from '../../src/core/vocabulary.ts';

export type Markup = ReturnType<typeof html>;

/** What one page of a dialog shows. In a genuine one, `harmful` is the button that accepts. */
export type Wording = Pick<
  Payload,
  'template' | 'brand' | 'icon' | 'title' | 'body' | 'harmful' | 'dismiss' | 'password'
>;

/** The pieces that a template arranges. */
export interface Parts {
  /** Both buttons, in the order being rendered. */
  buttons: Markup;
  /** The password field under its label, if there is one. */
  field?: Markup;
  icon(size: number): Markup;
}

/**
 * Freezing measures what a template marks: `data-region` gives a region's id, and `data-field` names the payload field
 * whose text an element holds. Styles may use the colours of `palette.ts`.
 */
export interface Template {
  /** Opacity of the black veil over the rest of the screen. */
  backdrop: number;
  anchors: Anchor[];
  /** Gap between the dialog and the screen's edges. */
  inset: number;
  /** Transparent border that holds the whole shadow. */
  margin: number;
  /** Region ids. */
  focus: string | null;
  escape: string | null;
  /** The regions that Tab never reaches. */
  pointerOnly?: string[];
  /** The further steps that such a dialog could believably ask for. */
  steps?: ('password' | 'confirm')[];
  /** It takes keys as a desktop's dialog window does. */
  window?: true;
  /**
   * For a phone, where all lengths are dp. It is frozen once for each of these screen widths, narrowest first.
   * Styles get the width as `--screen`, and the class `wide` for landscape and tablets.
   */
  phone?: { kind: PhoneForms['kind']; widths: [number, ...number[]] };
  defaults: { color: string; font: Font; icon: string };
  css: string;
  content(wording: Wording, parts: Parts): Markup;
}
