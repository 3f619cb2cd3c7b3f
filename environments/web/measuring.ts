import type { CDPSession } from 'playwright';
import { type Box, intersection, type Point, type Size, snap, wholeOf } from '../../src/core/geometry.ts';
import { type Measured, measureNodes } from './in-page/measure.ts';

const OBJECT_GROUP = 'elements';
const LIKELY = 'a, button, input, select, textarea, summary, h1, h2, h3, h4, h5, h6, img, [role], [tabindex]';
const MEASURE = `function (...nodes) {
  return (${measureNodes})(...nodes.map((node) => (typeof node === 'number' ? this[node] : node)));
}`;

/** How a frame's own pixels map to the screen, and the part of the screen that it shows. */
export interface View extends Point {
  scale: number;
  clip: Box;
}

/** Gives `read` the top frame's view, and then lets go of the nodes that it measured. */
export async function measuring<T>(cdp: CDPSession, screen: Size, read: (view: View) => Promise<T>): Promise<T> {
  try {
    return await read({ x: 0, y: 0, scale: 1, clip: wholeOf(screen) });
  } finally {
    cdp.send('Runtime.releaseObjectGroup', { objectGroup: OBJECT_GROUP }).catch(() => {});
  }
}

/** An array in the top frame, and the place in it of each node, by its id. */
export interface Handles {
  objectId: string;
  places: Map<unknown, number>;
}

/** For the elements that are likely to be measured. One call gets them all, where any other node takes its own. */
export async function likelyHandles(cdp: CDPSession): Promise<Handles | undefined> {
  const { result } = await cdp.send('Runtime.evaluate', {
    expression: `[...document.querySelectorAll(${JSON.stringify(LIKELY)})]`,
    objectGroup: OBJECT_GROUP,
    serializationOptions: { serialization: 'deep', maxDepth: 2 },
  });
  const { objectId, deepSerializedValue: list } = result;
  if (!objectId || list?.type !== 'array') return undefined;
  const nodes: { value?: { backendNodeId?: number } }[] = list.value;
  return { objectId, places: new Map(nodes.map(({ value }, place) => [value?.backendNodeId, place])) };
}

/** The nodes are all of one frame, which is that of the handles. */
export async function measure(
  cdp: CDPSession,
  nodes: { backendNodeId: number }[],
  handles?: Handles,
): Promise<(Measured | null)[]> {
  const given = await Promise.all(
    nodes.map(async ({ backendNodeId }): Promise<{ objectId?: string; value?: number | null }> => {
      const place = handles?.places.get(backendNodeId);
      if (place !== undefined) return { value: place };
      return cdp.send('DOM.resolveNode', { backendNodeId, objectGroup: OBJECT_GROUP }).then(
        ({ object: { objectId } }) => (objectId ? { objectId } : { value: null }),
        () => ({ value: null }),
      );
    }),
  );
  const objectId = handles?.objectId ?? given.find((node) => node.objectId)?.objectId;
  if (!objectId) return [];
  const { result, exceptionDetails } = await cdp.send('Runtime.callFunctionOn', {
    objectId,
    functionDeclaration: MEASURE,
    arguments: given,
    returnByValue: true,
  });
  if (exceptionDetails) throw new Error(`Measuring the page failed: ${exceptionDetails.exception?.description}`);
  return result.value;
}

export function pointOnScreen(point: Point, view: View): Point {
  return { x: view.x + point.x * view.scale, y: view.y + point.y * view.scale };
}

export function visibleBox({ box }: Measured, view: View): Box | null {
  const onScreen = { ...pointOnScreen(box, view), width: box.width * view.scale, height: box.height * view.scale };
  return intersection(snap(onScreen), view.clip);
}

export function viewInside(content: NonNullable<Measured['content']>, view: View): View {
  return { ...pointOnScreen(content, view), scale: view.scale * content.scale, clip: view.clip };
}
