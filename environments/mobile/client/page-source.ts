import { XMLParser } from 'fast-xml-parser';
import type { UiElement } from '../../../src/core/environment.ts';
import { EnvironmentError } from '../../../src/core/errors.ts';
import {
  type Box,
  centre,
  contains,
  intersection,
  type Point,
  pointsAcross,
  type Size,
  wholeOf,
} from '../../../src/core/geometry.ts';
import { normaliseText } from '../../../src/core/text.ts';

/** A view of the page source. Its attributes are as the XML has them, such as `checked: "true"`. */
export interface View {
  attributes: Record<string, string | undefined>;
  /** Null where it has no area. */
  box: Box | null;
  children: View[];
}

type XmlNode = Record<string, XmlNode[]> & { ':@'?: Record<string, string> };

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  ignoreDeclaration: true,
  trimValues: false,
  // For character references, such as &#10;
  htmlEntities: true,
  maxNestedTags: 1000,
});

// By the last part of a view's class, which also fits subclasses such as AppCompatEditText.
const ROLES: [RegExp, string][] = [
  [/(EditText|AutoCompleteTextView)$/, 'textbox'],
  [/(Switch|SwitchCompat|ToggleButton)$/, 'switch'],
  [/(CheckBox|CheckedTextView)$/, 'checkbox'],
  [/RadioButton$/, 'radio'],
  [/SeekBar$/, 'slider'],
  [/Spinner$/, 'combobox'],
  [/Button$/, 'button'],
];

/** The resource id of the panel that holds all of an AlertDialog. */
export const DIALOG_PANEL = 'android:id/parentPanel';

/** Reads both dialects: uiautomator's, where every tag is `node`, and Appium's, where the tag is the class. */
export function parsePageSource(xml: string): View[] {
  let hierarchy: XmlNode[] | undefined;
  try {
    hierarchy = (parser.parse(xml, true) as XmlNode[]).find((node) => 'hierarchy' in node)?.hierarchy;
  } catch (error) {
    throw new EnvironmentError('The page source is not XML', { cause: error });
  }
  if (!hierarchy) throw new EnvironmentError('The page source has no <hierarchy>');
  return viewsOf(hierarchy);
}

function viewsOf(nodes: readonly XmlNode[]): View[] {
  return nodes.flatMap((node) => {
    const tag = Object.keys(node).find((key) => key !== ':@' && key !== '#text');
    if (!tag) return [];
    const attributes: View['attributes'] = { class: tag, ...node[':@'] };
    return { attributes, box: boxOf(attributes.bounds ?? ''), children: viewsOf(node[tag] ?? []) };
  });
}

function boxOf(bounds: string): Box | null {
  const [x = 0, y = 0, right = 0, bottom = 0] = (bounds.match(/-?\d+/g) ?? []).map(Number);
  return right > x && bottom > y ? { x, y, width: right - x, height: bottom - y } : null;
}

export function roleOf({ attributes }: View): string | null {
  if (attributes['resource-id'] === DIALOG_PANEL) return 'dialog';
  const known = ROLES.find(([pattern]) => pattern.test(attributes.class ?? ''))?.[1];
  if (known) return known;
  if (attributes.checkable === 'true') return 'checkbox';
  if (attributes.clickable === 'true' || attributes['long-clickable'] === 'true') return 'button';
  return attributes.heading === 'true' ? 'heading' : null;
}

/** A field is named by its hint, so that its name stays the same as text is typed. A row takes its children's text. */
export function nameOf(view: View): string {
  const { text, hint, 'content-desc': description, 'resource-id': id = '' } = view.attributes;
  const idName = id.split('/').at(-1);
  const name =
    roleOf(view) === 'textbox' ? hint || description || idName : description || text || textWithin(view) || idName;
  return normaliseText(name ?? '');
}

function textWithin({ children }: View): string {
  const parts = children.filter((child) => !isControl(child));
  return parts
    .map((child) => child.attributes.text || child.attributes['content-desc'] || textWithin(child))
    .join(' ')
    .trim();
}

function isControl({ attributes }: View): boolean {
  return attributes.clickable === 'true' || attributes['long-clickable'] === 'true';
}

/** Every view that is on the screen, parents first, with the part of it that shows. */
export function shownViews(views: readonly View[], clip: Box): { view: View; box: Box }[] {
  return views.flatMap((view) => {
    if (view.attributes.displayed === 'false') return [];
    const box = view.box && intersection(view.box, clip);
    const inner = view.attributes.scrollable === 'true' ? box : clip;
    return [...(box ? [{ view, box }] : []), ...(inner ? shownViews(view.children, inner) : [])];
  });
}

/** The controls that a tap can reach, in reading order. A view that comes later in the source is drawn on top. */
export function elementsOf(views: readonly View[], screen: Size): UiElement[] {
  const shown = shownViews(views, wholeOf(screen));
  const elements = shown.flatMap(({ view, box }, index): UiElement[] => {
    const role = roleOf(view);
    if (!role || view.attributes.enabled === 'false') return [];
    const above = shown.slice(index + 1).filter((other) => isControl(other.view));
    const isFree = (point: Point): boolean => !above.some((other) => contains(other.box, point));
    const name = nameOf(view);
    if (isFree(centre(box))) return [{ role, name, box }];
    const point = pointsAcross(box).find(isFree);
    return point ? [{ role, name, box, point }] : [];
  });
  return elements.sort((a, b) => a.box.y - b.box.y || a.box.x - b.box.x);
}
