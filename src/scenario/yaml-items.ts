import { createRequire } from 'node:module';
import type { Composer, CST, Document, LineCounter } from 'yaml';
import { firstLineOf, InputError } from '../core/errors.ts';
import { MAX_DEPTH, MAX_TOKENS, tooDeep, tooMany } from '../core/limits.ts';
import { checkNodes, type Spent } from './yaml-checks.ts';
import { explainSyntax } from './yaml-syntax.ts';

export type FieldPath = (string | number)[];

/** One thing that a file defines, as it is written. */
export interface Item {
  value: unknown;
  /** `file:line:column` of a field, or of the nearest thing around it. */
  placeOf(...path: FieldPath): string;
  /** A field's own characters, before YAML took them for a number. */
  sourceOf(path: FieldPath): string | undefined;
}

export type Yaml = typeof import('yaml');

// Not space, a comment, or one of the lexer's own marks.
const TOKEN_START = /^[^ #\p{Cc}]/u;

// The bundled files need the parser only when a message asks for a place in one, and that cannot wait for an import.
const loadYaml = (): Yaml => createRequire(import.meta.url)('yaml');

/** A file holds one document, several apart by `---`, or a list of them. JSON is read as the YAML that it is. */
export function itemsIn(text: string, file: string): Item[] {
  const yaml = loadYaml();
  const lines = new yaml.LineCounter();
  const placeAt = (offset: number): string => {
    const { line, col } = lines.linePos(offset);
    return `${file}:${line}:${col}`;
  };
  // The library's own search for repeated keys takes hours on a long map.
  const composer = new yaml.Composer({ merge: true, uniqueKeys: false, prettyErrors: false, logLevel: 'error' });
  keepFirstError(composer);
  const spent: Spent = { aliases: 0, characters: text.length };
  const items: Item[] = [];
  for (const document of composer.compose(tokensOf(text, yaml, lines, placeAt), true)) {
    const error = document.errors[0] ?? document.warnings[0];
    if (error) throw new InputError(`${placeAt(error.pos[0])}: ${explainSyntax(error, text)}`);
    checkNodes(document, { yaml, text, placeAt, spent });
    const whole = plainValue(document, placeAt(document.range[0]));
    if (whole === null) continue;
    for (const [index, value] of (Array.isArray(whole) ? whole : [whole]).entries()) {
      const root = Array.isArray(whole) ? [index] : [];
      items.push({
        value,
        placeOf: (...path) => placeAt(offsetOf(document, [...root, ...path], yaml)),
        sourceOf(path) {
          const node = document.getIn([...root, ...path], true);
          return yaml.isScalar(node) ? node.source : undefined;
        },
      });
    }
  }
  return items;
}

/** The library has no option for this. A file may hold a million errors, and it would keep a stack for each. */
function keepFirstError(composer: Composer): void {
  let report = Reflect.get(composer, 'onError');
  Reflect.set(composer, 'onError', (...error: unknown[]) => {
    report?.(...error);
    report = undefined;
  });
}

/** Stops at an error or a limit, before the rest is read. */
function* tokensOf(
  text: string,
  { Lexer, Parser }: Yaml,
  lines: LineCounter,
  placeAt: (offset: number) => string,
): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (TOKEN_START.test(lexeme) && ++count > MAX_TOKENS)
      throw tooMany(placeAt(parser.offset), MAX_TOKENS, 'names, values and punctuation marks');
    const tokens = [...parser.next(lexeme)];
    yield* tokens;
    if (tokens.some(({ type }) => type === 'error')) break;
    // Besides the lists and maps, the stack holds the document and one value.
    if (parser.stack.length > MAX_DEPTH + 2) throw tooDeep(placeAt(parser.offset - lexeme.length));
  }
  yield* parser.end();
}

function plainValue(document: Document, place: string): unknown {
  try {
    // Through JSON, which gives each use of an alias its own copy. `checkNodes` has counted them.
    return JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: -1 })));
  } catch (error) {
    throw new InputError(`${place}: its aliases cannot be expanded (${firstLineOf(error)}). Write it out in full.`);
  }
}

function offsetOf(document: Document, path: FieldPath, { isMap, isNode, isScalar, isSeq }: Yaml): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const key of path) {
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key)
      : undefined;
    node = pair ? pair.value : isSeq(node) ? node.items[Number(key)] : undefined;
    const marked = pair ? pair.key : node;
    if (!isNode(marked)) break;
    offset = marked.range?.[0] ?? offset;
  }
  return offset;
}
