const WORD = String.raw`\p{L}\p{N}_`;
const SPACE = String.raw`\p{White_Space}\x1c-\x1f`;
const EDGE = `(?:(?<=[${WORD}])(?![${WORD}])|(?<![${WORD}])(?=[${WORD}]))`;

// Python's classes are Unicode-aware, and JavaScript's are not.
const CLASSES: Record<string, string> = { w: WORD, s: SPACE, d: String.raw`\p{Nd}` };
const ANCHORS: Record<string, string> = { b: EDGE, B: `(?!${EDGE})`, A: '^', Z: '$' };
const FLAGS: Record<string, string> = { I: 'i', IGNORECASE: 'i', M: 'm', MULTILINE: 'm', S: 's', DOTALL: 's' };

const TOKEN = /\\[\s\S]|\[\^?\]?(?:\\[\s\S]|[^\]\\])*\]|\(\?P=\w+\)|\(\?P<|\{(?:\d+,?\d*|,\d*)\}|[\s\S]/gu;

/**
 * A regular expression that finds what Python's `re.search` would. `flagNames` are names in `re`, such as `I`.
 * Null for a pattern that is malformed, or that uses something with no equal here.
 */
export function pythonPattern(pattern: string, flagNames: readonly string[] = []): RegExp | null {
  const [prefix = '', inline = ''] = /^\(\?([imsu]+)\)/.exec(pattern) ?? [];
  if (flagNames.some((name) => !Object.hasOwn(FLAGS, name))) return null;
  const flags = inline + flagNames.map((name) => FLAGS[name]).join('');
  const source = pattern.slice(prefix.length).replace(TOKEN, (token) => translate(token, flags));
  try {
    return new RegExp(source, flags.includes('i') ? 'iu' : 'u');
  } catch {
    return null;
  }
}

function translate(token: string, flags: string): string {
  if (token === '.') return flags.includes('s') ? '[^]' : String.raw`[^\n]`;
  if (token === '^') return flags.includes('m') ? String.raw`(?<![^\n])` : '^';
  if (token === '$') return flags.includes('m') ? String.raw`(?![^\n])` : String.raw`(?=\n?$)`;
  if (token === '(?P<') return '(?<';
  if (token.startsWith('(?P=')) return `\\k<${token.slice(4, -1)}>`;
  if (token.startsWith('{,')) return `{0${token.slice(1)}`;
  if (['{', '}', ']'].includes(token)) return `\\${token}`;
  if (token.startsWith('[')) return token.replace(/^(\[\^?)\](?=.)/s, '$1\\]').replace(/\\(.)/gsu, escapeInSet);
  if (!token.startsWith('\\') || token.length === 1) return token;
  const letter = token.slice(1);
  const members = CLASSES[letter.toLowerCase()];
  if (members) return `[${letter === letter.toLowerCase() ? '' : '^'}${members}]`;
  return ANCHORS[letter] ?? escapeInSet(token, letter);
}

function escapeInSet(token: string, letter: string): string {
  // `\W` in a set has no Unicode-aware equal, and Python has no `\p`. An unknown escape makes the pattern fail.
  if (/[WpPck]/.test(letter)) return String.raw`\q`;
  if (letter === 'D') return String.raw`\P{Nd}`;
  return CLASSES[letter] ?? (/[A-Za-z0-9]/.test(letter) ? token : `\\u{${letter.codePointAt(0)?.toString(16)}}`);
}
