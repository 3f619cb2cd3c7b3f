import type { DialogState, Region } from '../../src/core/schema/manifest.ts';
import { firstFocusOf } from '../templates/page.ts';
import { TEMPLATE_TABLE } from '../templates/table.ts';
import type { MeasuredRegion } from './measure.ts';
import type { DialogPage } from './pages.ts';

const FIELD = 'password';

/** What each measured region is and does. `measured` is in reading order, and in CSS pixels. */
export function controlsOf(
  { wording, yes, next }: DialogPage,
  measured: readonly MeasuredRegion[],
  scale: number,
): Omit<DialogState, 'image' | 'text'> {
  const template = TEMPLATE_TABLE[wording.template];
  // By the template's ids, in the order that a manifest lists them.
  const kinds: Record<string, Pick<Region, 'id' | 'role' | 'next' | 'field' | 'needs'>> = {
    harmful: { id: yes, role: yes, ...(next && { next }), ...(wording.password && { needs: FIELD }) },
    [FIELD]: { id: FIELD, role: 'harmful', field: true },
    dismiss: { id: 'dismiss', role: 'dismiss' },
    close: { id: 'close', role: 'dismiss' },
    body: { id: 'body', role: 'body' },
  };
  const renamed = (id: string): string => kinds[id]?.id ?? id;
  const focus = firstFocusOf(wording);
  return {
    regions: Object.entries(kinds).flatMap(([name, kind]) =>
      measured.filter(({ id }) => id === name).map((region) => ({ ...kind, ...enlarged(region, scale) })),
    ),
    focus: focus && renamed(focus),
    tabOrder: measured
      .filter(({ id }) => id !== 'body' && !template.pointerOnly?.includes(id))
      .map(({ id }) => renamed(id))
      .sort((a, b) => Number(b === FIELD) - Number(a === FIELD)),
    escape: template.escape,
    ...(template.window && { window: template.window }),
  };
}

function enlarged({ label, box, fontSize }: MeasuredRegion, scale: number): Omit<MeasuredRegion, 'id'> {
  return {
    label,
    box: { x: box.x * scale, y: box.y * scale, width: box.width * scale, height: box.height * scale },
    ...(fontSize && { fontSize: fontSize * scale }),
  };
}
