import type { Alias, Document, Node, Scalar, YAMLMap } from 'yaml';
import { InputError } from '../core/errors.ts';
import { inMib, MAX_ALIASES, MAX_DEPTH, MAX_EXPANDED_BYTES, tooDeep } from '../core/limits.ts';
import type { Yaml } from './yaml-items.ts';

/** What a file's documents have used of its limits. */
export interface Spent {
  aliases: number;
  /** Its length, were every alias written out. */
  characters: number;
}

interface Context {
  yaml: Yaml;
  text: string;
  placeAt(offset: number): string;
  spent: Spent;
}

/** Of a node with its aliases written out. */
interface Extent {
  characters: number;
  depth: number;
}

/** Refuses, in one pass and before any alias is expanded, what is past a limit or would be read as something else. */
export function checkNodes(document: Document, { yaml, text, placeAt, spent }: Context): void {
  // Null while the walk is inside the node.
  const anchors = new Map<string, Extent | null>();
  const placeOf = (node: Node): string => placeAt(node.range?.[0] ?? 0);
  const fault = (node: Node, message: string): InputError => new InputError(`${placeOf(node)}: ${message}`);

  const follow = (alias: Alias): Extent => {
    const extent = anchors.get(alias.source);
    if (extent === undefined)
      throw fault(
        alias,
        `no anchor above defines this alias. If it is text that starts with "*", put quotes round it.`,
      );
    if (extent === null) throw fault(alias, 'this alias stands inside what it repeats. Write it out in full.');
    spent.characters += extent.characters;
    if (++spent.aliases > MAX_ALIASES)
      throw fault(alias, `the file passes the limit of ${MAX_ALIASES} aliases here. Write some out, or split it.`);
    if (spent.characters > MAX_EXPANDED_BYTES) {
      const limit = inMib(MAX_EXPANDED_BYTES);
      throw fault(alias, `with its aliases written out, the file passes the limit of ${limit} here. Repeat less.`);
    }
    return extent;
  };

  const checkKeys = ({ items }: YAMLMap): void => {
    const seen = new Set<string>();
    for (const { key } of items) {
      if (yaml.isCollection(key)) throw fault(key, 'this is no name of a field. Put quotes round text with brackets.');
      // A symbol is the merge key, which may come twice.
      if (!yaml.isScalar(key) || typeof key.value === 'symbol') continue;
      if (seen.has(String(key.value))) throw fault(key, 'Map keys must be unique. Keep one of the two.');
      seen.add(String(key.value));
    }
  };

  const checkScalar = (scalar: Scalar): void => {
    // JSON would make it null, which counts as not given.
    if (typeof scalar.value === 'number' && !Number.isFinite(scalar.value)) scalar.value = scalar.source;
    const [, end = 0] = scalar.range ?? [];
    const isText = scalar.type === 'PLAIN' && typeof scalar.value === 'string';
    // As in "goal: Cancel order #1042", which would quietly lose its end.
    if (isText && /^ #\d/.test(text.slice(end, end + 3)))
      throw fault(scalar, 'YAML drops this text from its "#" on. Put quotes round it, or write a comment as "# ...".');
  };

  const walk = (node: unknown, above: number): number => {
    if (yaml.isPair(node)) return Math.max(walk(node.key, above), walk(node.value, above));
    if (!yaml.isNode(node)) return 0;
    const before = spent.characters;
    const anchor = yaml.isAlias(node) ? undefined : node.anchor;
    if (anchor) anchors.set(anchor, null);
    let depth = 0;
    if (yaml.isAlias(node)) depth = follow(node).depth;
    else if (yaml.isScalar(node)) checkScalar(node);
    else {
      if (yaml.isMap(node)) checkKeys(node);
      for (const item of node.items) depth = Math.max(depth, walk(item, above + 1));
      depth += 1;
    }
    if (above + depth > MAX_DEPTH) throw tooDeep(placeOf(node));
    const [start = 0, end = 0] = node.range ?? [];
    // An anchor of the same name within it comes later, and so wins.
    if (anchor && anchors.get(anchor) === null)
      anchors.set(anchor, { characters: end - start + spent.characters - before, depth });
    return depth;
  };

  walk(document.contents, 0);
}
