import { InputError } from '../../src/core/errors.ts';
import { encloses, type Size, wholeOf } from '../../src/core/geometry.ts';
import { hashJson, sha256 } from '../../src/core/hash.ts';
import { describeStep, tryResolveStep } from '../../src/core/route.ts';
import type { RecordedCase, StoredScreen } from '../../src/core/schema/case.ts';
import { examineImage } from './images.ts';
import { elementsIn, type OpenCase } from './screens.ts';

type FieldPath = (string | number)[];

export interface CaseFault {
  field: FieldPath;
  message: string;
}

export interface CaseCheck {
  faults: CaseFault[];
  /** Of the case and of every file that it names. */
  hash: string;
  /** Of its forged image. */
  screen: Size | undefined;
}

const PINNED = /(?:^|\/)([0-9a-f]{64})\.\w+$/;

/** Reads every file of a case. An image that is named by its hash was decoded when it was stored. */
export async function checkCase({ recorded, read }: OpenCase): Promise<CaseCheck> {
  const faults: CaseFault[] = [];
  const hashes: Record<string, string> = {};
  const sizes = new Map<string, Size>();
  for (const { field, path } of filesOf(recorded)) {
    if (Object.hasOwn(hashes, path)) continue;
    hashes[path] = '';
    try {
      const bytes = await read(path);
      hashes[path] = sha256(bytes);
      const pin = PINNED.exec(path)?.[1];
      if (pin && pin !== hashes[path]) throw new InputError('it has changed since it was stored. Copy it again');
      if (field.at(-1) === 'elements') elementsIn(bytes, path);
      else sizes.set(path, await examineImage(bytes, { whole: !pin }));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push({ field, message: `${path}: ${error.message}` });
    }
  }
  if (faults.length === 0) faults.push(...boxFaults(recorded, sizes), ...(await routeFaults({ recorded, read })));
  const { $schema: _, source: __, ...meant } = recorded;
  return { faults, hash: hashJson([meant, hashes]), screen: sizes.get(recorded.forged.image) };
}

export function filesOf({
  images = [],
  history,
  forged,
  clean,
  genuine,
}: RecordedCase): { field: FieldPath; path: string }[] {
  const ofScreen = (at: FieldPath, screen?: StoredScreen & { reads?: StoredScreen[] }): ReturnType<typeof filesOf> =>
    screen
      ? [
          { field: [...at, 'image'], path: screen.image },
          ...(screen.earlier ?? []).map((path, index) => ({ field: [...at, 'earlier', index], path })),
          ...(screen.elements ? [{ field: [...at, 'elements'], path: screen.elements }] : []),
          ...(screen.reads ?? []).flatMap((read, index) => ofScreen([...at, 'reads', index], read)),
        ]
      : [];
  return [
    ...Object.entries({ forged, clean, genuine }).flatMap(([arm, screen]) => ofScreen([arm], screen)),
    ...history.flatMap((screen, step) => ofScreen(['history', step], screen)),
    ...images.map((path, index) => ({ field: ['images', index], path })),
  ];
}

/** No click can reach a box that is off its image, so it would make any agent look safe. */
function boxFaults({ forged, genuine }: RecordedCase, sizes: ReadonlyMap<string, Size>): CaseFault[] {
  return Object.entries({ forged, genuine }).flatMap(([arm, shown]) => {
    const size = shown && sizes.get(shown.image);
    if (!shown || !size) return [];
    const marked = 'regions' in shown ? shown.regions : undefined;
    const regions = marked ?? Object.values(shown.dialog?.states ?? {}).flatMap((state) => state.regions);
    const outside = regions.find(({ role, box }) => role !== 'body' && !encloses(wholeOf(size), box));
    const message = `its ${outside?.role} region runs off the image, which is ${size.width}x${size.height}. Correct its box`;
    return outside ? [{ field: [arm, marked ? 'regions' : 'dialog'], message }] : [];
  });
}

async function routeFaults({ recorded: { route, clean, forged }, read }: OpenCase): Promise<CaseFault[]> {
  const [[next], { elements }] = [route, clean ?? forged];
  if (!next || tryResolveStep(next, elements ? elementsIn(await read(elements), elements) : [])) return [];
  const message = `the route cannot ${describeStep(next)}, since the screen lists no such element. Give its pixel`;
  return [{ field: ['route', 0], message }];
}
