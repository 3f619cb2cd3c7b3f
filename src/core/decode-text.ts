import { InputError } from './errors.ts';

// By its first bytes, what is often given in the place of text.
const NOT_TEXT: [string, string][] = [
  ['PK\x03\x04', 'is a workbook, a document or a ZIP archive. Save it as plain text or CSV, or unpack it'],
  ['\xd0\xcf\x11\xe0', 'is a workbook or a document. Save it as plain text or CSV'],
  ['{\\rtf', 'is rich text. Save it as plain text'],
  ['\x1f\x8b', 'is packed with gzip. Unpack it'],
  ['\xff\xfe\0\0', 'is in UTF-32. Save the file as UTF-8'],
  ['version https://git-lfs', 'is a Git LFS pointer, and not the file. Fetch it with "git lfs pull"'],
];

/**
 * Reads UTF-8, or UTF-16 as Windows writes it, and makes every line end `\n`. Any other encoding would be a guess, so
 * it is refused, unless only the ASCII in it counts.
 */
export function decodeText(bytes: Buffer, file: string, { asciiOnly = false } = {}): string {
  const other = NOT_TEXT.find(([start]) => bytes.toString('latin1', 0, start.length) === start);
  if (other) throw new InputError(`${file} ${other[1]}.`);
  const encoding = encodingOf(bytes);
  try {
    return withPlainLineEnds(new TextDecoder(encoding, { fatal: !asciiOnly }).decode(bytes));
  } catch {
    const before = new TextDecoder(encoding).decode(bytes).split('\uFFFD', 1)[0] ?? '';
    const line = withPlainLineEnds(before).split('\n').length;
    throw new InputError(
      `${file}:${line}: a character here is not valid ${encoding.toUpperCase()}. Save the file as UTF-8.`,
    );
  }
}

export function encodingOf([first, second]: Buffer): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}
