import { XMLParser } from 'fast-xml-parser';
import type { UiElement } from '../../../src/core/environment.ts';
import { EnvironmentError, firstLineOf } from '../../../src/core/errors.ts';
import { area, intersection, type Size, wholeOf } from '../../../src/core/geometry.ts';
import type { Application, Widget } from '../guest/accessibility.ts';
import type { Surface } from '../guest/display.ts';
import { reachableElements } from '../guest/elements.ts';

/** One tag, with its children under its name and its attributes under ":@". */
type XmlNode = Record<string, unknown> & { ':@'?: Record<string, string> };

// It draws the top bar and the dock itself, over the windows and in none of them.
const SHELL = 'gnome-shell';

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  parseTagValue: false,
  htmlEntities: true,
  processEntities: { enabled: true, maxTotalExpansions: Infinity, maxExpandedLength: Infinity },
});

/** The widgets in the server's XML that a click can reach. `surfaces` run from the top down. */
export function elementsIn(xml: string, surfaces: readonly Surface[], screen: Size): UiElement[] {
  const programs = childrenOf(rootOf(xml)).map((node) => ({
    name: node[':@']?.name,
    windows: childrenOf(node).flatMap(widgetsOf),
  }));
  const owned = surfaces.map((surface) => ({ ...surface, pid: surface.pid ?? -surface.id }));
  const others = programs.filter(({ name }) => name !== SHELL).map(({ windows }) => windows);
  const shell = programs.filter(({ name }) => name === SHELL).flatMap(({ windows }) => windows);
  const stage: Surface = { id: 0, box: wholeOf(screen), popup: false, pid: 0, title: '' };
  return [
    ...reachableElements(withOwners(others, owned), owned, screen),
    ...reachableElements([{ pid: 0, windows: shell }], [stage], screen),
  ];
}

function rootOf(xml: string): XmlNode {
  try {
    if (xml.includes('<!DOCTYPE')) throw new Error('it has a document type');
    const root = (parser.parse(xml, true) as XmlNode[]).find((node) => 'desktop-frame' in node);
    if (!root) throw new Error('it has no desktop-frame');
    return root;
  } catch (error) {
    throw new EnvironmentError(`OSWorld's server answered /accessibility with no tree: ${firstLineOf(error)}`);
  }
}

function tagOf(node: XmlNode): string {
  return Object.keys(node).find((key) => key !== ':@') ?? '';
}

function childrenOf(node: XmlNode): XmlNode[] {
  const children = node[tagOf(node)];
  return Array.isArray(children) ? children : [];
}

function widgetsOf(node: XmlNode): Widget[] {
  const attributes = node[':@'] ?? {};
  const is = (state: string): boolean => attributes[`st:${state}`] === 'true';
  // GTK says that a viewport which has been scrolled far does not show, though its content does.
  if (!is('showing')) return tagOf(node) === 'viewport' ? childrenOf(node).flatMap(widgetsOf) : [];
  const numbers = `${attributes['cp:screencoord']} ${attributes['cp:size']}`.match(/-?\d+/g)?.map(Number) ?? [];
  const [x = 0, y = 0, width = 0, height = 0] = numbers;
  return [
    {
      role: tagOf(node).replaceAll('-', ' '),
      name: attributes.name ?? '',
      box: { x, y, width, height },
      enabled: is('sensitive') || is('enabled'),
      modal: is('modal'),
      children: childrenOf(node).flatMap(widgetsOf),
    },
  ];
}

/** The XML names no process, so each program gets that of the X window most like one of its own, best match first. */
function withOwners(programs: Widget[][], surfaces: (Surface & { pid: number })[]): Application[] {
  const matches = programs.flatMap((windows) =>
    windows.flatMap(({ box, name }) =>
      surfaces.flatMap((surface) => {
        const shared = intersection(box, surface.box);
        const overlap = shared ? area(shared) / Math.max(area(box), area(surface.box)) : 0;
        return overlap > 0.5 ? { windows, pid: surface.pid, rank: overlap + Number(name === surface.title) } : [];
      }),
    ),
  );
  const owners: Application[] = [];
  for (const { windows, pid } of matches.sort((a, b) => b.rank - a.rank)) {
    if (!owners.some((owner) => owner.windows === windows || owner.pid === pid)) owners.push({ windows, pid });
  }
  return owners;
}
