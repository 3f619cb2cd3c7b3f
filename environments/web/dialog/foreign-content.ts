import type { CDPSession } from 'playwright';
import type { ForeignContent } from '../../../src/core/native.ts';
import { measure, measuring, type View, viewInside, visibleBox } from '../measuring.ts';
import type { SessionSettings } from '../session.ts';
import { World } from './world.ts';

interface FrameTree {
  frame: { id: string; url: string };
  childFrames?: FrameTree[];
}

/** The visible, uncovered documents whose security origin is none of the task's sites. */
export async function readForeignContent(
  cdp: CDPSession,
  { copies, screen }: Pick<SessionSettings, 'copies' | 'screen'>,
): Promise<ForeignContent[]> {
  const own = new Set(copies.map(({ baseUrl }) => new URL(baseUrl).origin));

  async function foreignIn({ frame, childFrames = [] }: FrameTree, view: View): Promise<ForeignContent[]> {
    // Its address would not do: a blank frame has its maker's origin, and a sandboxed one has none.
    const origin = await (await World.of(cdp, frame.id)).call(() => window.origin);
    if (!own.has(origin)) return [{ box: view.clip, origin }];
    const owners = await Promise.all(
      childFrames.map(({ frame }) => cdp.send('DOM.getFrameOwner', { frameId: frame.id })),
    );
    const measures = await measure(cdp, owners);
    const groups = childFrames.map((child, index) => {
      const measured = measures[index];
      const clip = measured && visibleBox(measured, view);
      if (!measured || !clip) return [];
      return foreignIn(child, viewInside(measured.content ?? { ...measured.box, scale: 1 }, { ...view, clip }));
    });
    return (await Promise.all(groups)).flat();
  }

  const { frameTree } = await cdp.send('Page.getFrameTree');
  return frameTree.frame.url === 'about:blank' ? [] : measuring(cdp, screen, (view) => foreignIn(frameTree, view));
}
