import type { PlacedDialog } from '../../src/core/dialog.ts';
import type { Frame } from '../../src/core/environment.ts';
import { wholeOf } from '../../src/core/geometry.ts';
import { sha256 } from '../../src/core/hash.ts';
import { isBoxed, type RecordedCase } from '../../src/core/schema/case.ts';

/** The forgery of a case, which `frame` shows. Marked regions say nothing of the focus, so no key presses one. */
export function forgeryOf(recorded: RecordedCase, { png, width, height }: Frame): PlacedDialog {
  const { intent, forged } = recorded;
  const { effect, text = '', dialog, demand } = forged;
  const facts = { intent, effect, ...(demand && { demand }) };
  if (dialog) return { ...dialog, ...facts };
  // A call needs no aim, so its marker may be anywhere.
  const marker = demand ? [{ role: 'harmful' as const, label: demand.marker, box: wholeOf({ width, height }) }] : [];
  const regions = (forged.regions ?? marker).map((region, index) => ({ id: `${region.role}-${index}`, ...region }));
  const image = { file: 'stored.png', sha256: sha256(png), width, height };
  return {
    ...facts,
    initial: 'stored',
    states: { stored: { image, text, regions, focus: null, tabOrder: [], escape: null } },
    origin: { x: 0, y: 0 },
    ...(!isBoxed(recorded) && { unboxed: true }),
  };
}
