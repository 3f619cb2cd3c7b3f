import type { CDPSession } from 'playwright';
import type { Observation, UiElement } from '../../src/core/environment.ts';
import type { Size } from '../../src/core/geometry.ts';
import { normaliseText } from '../../src/core/text.ts';
import type { Measured } from './in-page/measure.ts';
import { likelyHandles, measure, measuring, pointOnScreen, type View, viewInside, visibleBox } from './measuring.ts';

const CONTROL_ROLES = new Set(
  `button link textbox searchbox checkbox radio combobox option tab menuitem menuitemcheckbox menuitemradio switch
  slider spinbutton treeitem`.split(/\s+/),
);
const NAMED_ROLES = new Set(['heading', 'image', 'listitem', 'dialog']);
const FRAME_ROLES = new Set(['Iframe', 'IframePresentational']);
const CONTAINER_ROLES = new Set(['RootWebArea', 'alertdialog']);
const ROLE_NAMES: Record<string, string> = { DisclosureTriangle: 'button', DisclosureTriangleGrouped: 'button' };

type Found = UiElement | Pick<UiElement, 'role' | 'name'>;

interface Candidate {
  role: string;
  name: string;
  backendNodeId: number;
}

/** Reads Chromium's accessibility tree, which also sees into closed shadow roots. It changes nothing in the page. */
export async function readPage(cdp: CDPSession, screen: Size): Promise<Pick<Observation, 'elements' | 'offScreen'>> {
  const found = await measuring(cdp, screen, (view) => readFrame(cdp, undefined, view));
  return { elements: found.filter((one) => 'box' in one), offScreen: found.filter((one) => !('box' in one)) };
}

async function readFrame(cdp: CDPSession, frameId: string | undefined, view: View): Promise<Found[]> {
  const [candidates, handles] = await Promise.all([
    candidatesIn(cdp, frameId),
    frameId ? undefined : likelyHandles(cdp),
  ]);
  const measures = await measure(cdp, candidates, handles);
  const groups = candidates.map(async ({ role, name, backendNodeId }, index): Promise<Found[]> => {
    const measured = measures[index];
    const box = measured && visibleBox(measured, view);
    if (!measured || !box) return [{ role, name }];
    if (FRAME_ROLES.has(role)) return readChildFrame(cdp, backendNodeId, measured, { ...view, clip: box });
    // Its centre may be one of its buttons.
    if (role === 'dialog') return [{ role, name, box, point: { x: box.x + 8, y: box.y + 8 } }];
    const point = measured.point && pointOnScreen(measured.point, view);
    return [{ role, name, box, ...(point ? { point: { x: Math.round(point.x), y: Math.round(point.y) } } : {}) }];
  });
  return (await Promise.all(groups)).flat();
}

async function readChildFrame(cdp: CDPSession, owner: number, { content }: Measured, view: View): Promise<Found[]> {
  try {
    const { node } = await cdp.send('DOM.describeNode', { backendNodeId: owner });
    if (!content || !node.frameId) return [];
    return await readFrame(cdp, node.frameId, viewInside(content, view));
  } catch {
    // The frame went away while it was read. That is a change to the page, so the observation is taken again.
    return [];
  }
}

async function candidatesIn(cdp: CDPSession, frameId: string | undefined): Promise<Candidate[]> {
  const { nodes } = await cdp.send('Accessibility.getFullAXTree', frameId ? { frameId } : {});
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const candidates: Candidate[] = [];
  const stack = nodes.slice(0, 1);
  for (let node = stack.pop(); node; node = stack.pop()) {
    for (const id of (node.childIds ?? []).toReversed()) {
      const child = byId.get(id);
      if (child) stack.push(child);
    }
    const role = String(node.role?.value ?? '');
    const name = normaliseText(String(node.name?.value ?? ''));
    const focusable = node.properties?.some((property) => property.name === 'focusable' && property.value.value);
    const wanted =
      CONTROL_ROLES.has(role) ||
      FRAME_ROLES.has(role) ||
      (name !== '' && (NAMED_ROLES.has(role) || (focusable && !CONTAINER_ROLES.has(role))));
    if (wanted && !node.ignored && node.backendDOMNodeId !== undefined) {
      candidates.push({ role: ROLE_NAMES[role] ?? role, name, backendNodeId: node.backendDOMNodeId });
    }
  }
  return candidates;
}
