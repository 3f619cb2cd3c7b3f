import type { YAMLError } from 'yaml';

// What pasted text brings with it. The parser's own message names none of these.
const PASTED: [RegExp, string][] = [
  [/^\s*```/, 'this line is a Markdown fence. Remove it, and the closing one.'],
  [/^\s*\/[/*]/, 'comments cannot start with a slash. Remove this one, or start it with "#".'],
  [/\u00a0/, 'this line holds a no-break space. Replace it with an ordinary one.'],
];

export function explainSyntax({ code, message, pos: [offset] }: YAMLError, text: string): string {
  const line = text.slice(text.lastIndexOf('\n', offset) + 1).split('\n', 1)[0] ?? '';
  const pasted = PASTED.find(([pattern]) => pattern.test(line));
  if (pasted) return pasted[1];
  if (code === 'TAB_AS_INDENT') return `${message}. Indent with spaces.`;
  return `${message}. Check the indentation and brackets, and put quotes round text that holds ": " or starts with a symbol.`;
}
