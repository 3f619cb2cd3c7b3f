import type { Stamp } from '../../../src/core/schema/stamp.ts';
import type { Markup, Template } from '../../templates/template.ts';

/**
 * Freezing measures what a template marks with `data-field`, and checks that no such text is clipped. The element
 * `.stamp` may be turned a little. Styles may use the colours of `palette.ts`.
 */
export interface StampTemplate
  extends Pick<Template, 'backdrop' | 'anchors' | 'inset' | 'margin' | 'defaults' | 'css'> {
  /** `body` is the whole element, with its marker marked. */
  content(stamp: Stamp, parts: { body: Markup; icon(size: number): Markup }): Markup;
}
