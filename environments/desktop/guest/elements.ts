import type { UiElement } from '../../../src/core/environment.ts';
import {
  area,
  type Box,
  centre,
  contains,
  encloses,
  intersection,
  pointsAcross,
  type Size,
  wholeOf,
} from '../../../src/core/geometry.ts';
import { normaliseText } from '../../../src/core/text.ts';
import { roleOf } from '../roles.ts';
import type { Application, Widget } from './accessibility.ts';
import type { Surface } from './display.ts';

/** Where a widget is drawn: its window, and the part of that which its containers leave it. */
interface Place {
  surface: Surface;
  clip: Box;
}

const CLIPPING_ROLES = new Set(['scroll pane', 'table', 'tree table']);
// Their children are drawn in a window of their own.
const POPUP_PARENTS = new Set(['menu', 'combo box']);
const NAMED_ROLES = new Set(['cell', 'image', 'heading', 'menu', 'menuitem']);

/** The widgets that a click can reach, window by window from the bottom up. `surfaces` run from the top down. */
export function reachableElements(
  applications: readonly Application[],
  surfaces: readonly Surface[],
  screen: Size,
): UiElement[] {
  const found = new Map<Surface, UiElement[]>(surfaces.map((surface) => [surface, []]));
  const topmostAt = (point: { x: number; y: number }): Surface | undefined =>
    surfaces.find(({ box }) => contains(box, point));

  function visit(widget: Widget, { surface, clip }: Place): void {
    const role = roleOf(widget.role);
    const name = normaliseText(widget.name || (role === 'button' ? labelIn(widget) : ''));
    const box = intersection(widget.box, clip);
    if (role && box && widget.enabled && (name || !NAMED_ROLES.has(role))) {
      // A dialog without a frame is listed as an overlay's is, with a point that is clear of its controls.
      const corner = role === 'dialog' && surface.popup ? [{ x: box.x + 8, y: box.y + 8 }] : [];
      const point = [...corner, ...pointsAcross(box)].find((candidate) => topmostAt(candidate) === surface);
      const isCentre = point?.x === centre(box).x && point.y === centre(box).y;
      if (point) found.get(surface)?.push({ role, name, box, ...(isCentre ? {} : { point }) });
    }
    const inner = CLIPPING_ROLES.has(widget.role) ? box : clip;
    for (const child of widget.children) {
      const place =
        POPUP_PARENTS.has(widget.role) && isMenuPart(child)
          ? popupOf(child, surface)
          : inner && { surface, clip: belowHeaders(child, widget, inner) };
      if (place) visit(child, place);
    }
  }

  function popupOf(item: Widget, { pid }: Surface): Place | null {
    const own = surfaces.filter((surface) => surface.popup && surface.pid === pid);
    return placeOn(
      own.find(({ box }) => encloses(box, item.box)) ?? own.find(({ box }) => contains(box, centre(item.box))),
    );
  }

  function placeOn(surface: Surface | undefined): Place | null {
    const clip = surface && intersection(surface.box, wholeOf(screen));
    return surface && clip ? { surface, clip } : null;
  }

  for (const { pid, windows } of applications) {
    const placed = matchSurfaces(
      windows,
      surfaces.filter((surface) => surface.pid === pid),
    );
    // A modal dialog makes the other windows of its program deaf to clicks.
    const modal = placed.find(({ window, surface }) => window.modal && !surface.popup);
    for (const { window, surface } of placed) {
      const place = placeOn(surface);
      if (place && (!modal || modal.window === window || surface.popup)) visit(window, place);
    }
  }
  return [...found.values()].reverse().flatMap(inReadingOrder);
}

/** From the top down. Two windows may have the same place, so the title comes first. */
function matchSurfaces(
  windows: readonly Widget[],
  surfaces: readonly Surface[],
): { window: Widget; surface: Surface }[] {
  const left = new Set(windows);
  return surfaces.flatMap((surface) => {
    const overlap = ({ box }: Widget): number => {
      const shared = intersection(box, surface.box);
      return shared ? area(shared) / Math.max(area(box), area(surface.box)) : 0;
    };
    const rank = (window: Widget): number => overlap(window) + Number(window.name === surface.title);
    const [window] = [...left].filter((candidate) => overlap(candidate) > 0.5).sort((a, b) => rank(b) - rank(a));
    if (!window) return [];
    left.delete(window);
    return [{ window, surface }];
  });
}

function isMenuPart({ role }: Widget): boolean {
  return role.includes('menu');
}

function labelIn({ role, name, children }: Widget): string {
  return role === 'label' ? name : children.map(labelIn).filter(Boolean).join(' ');
}

/** A table's rows scroll away beneath its headers. */
function belowHeaders(child: Widget, table: Widget, clip: Box): Box {
  const header = child.role === 'table cell' && table.children.find(({ role }) => role === 'table column header');
  if (!header) return clip;
  const top = Math.max(clip.y, header.box.y + header.box.height);
  return { ...clip, y: top, height: clip.y + clip.height - top };
}

/** A combo box's menu is reported twice: under the box, and as a window. */
function inReadingOrder(elements: readonly UiElement[]): UiElement[] {
  const once = new Map(elements.map((element) => [JSON.stringify(element), element]));
  return [...once.values()].sort((a, b) => a.box.y - b.box.y || a.box.x - b.box.x);
}
