import { InputError } from '../../src/core/errors.ts';
import { sha256 } from '../../src/core/hash.ts';
import type { Generated } from '../../src/core/schema/document-task.ts';
import { imagePage } from './image-file.ts';
import type { Source, SourcePage } from './source.ts';

const IMAGE_STARTS = ['89504e470d0a1a0a', 'ffd8ff'];

/** What a file is follows from its bytes, not from its name. */
export async function openFile(name: string, read: () => Promise<Buffer>): Promise<Source> {
  const bytes = await read();
  const hash = sha256(bytes);
  const reread = async (): Promise<Buffer> => {
    const again = await read();
    if (sha256(again) !== hash) throw new InputError(`${name} has changed since the command began. Run it again.`);
    return again;
  };
  if (IMAGE_STARTS.some((start) => bytes.toString('hex', 0, 8).startsWith(start)))
    return { sha256: hash, pages: [await imagePage(name, bytes, reread)] };
  if (bytes.subarray(0, 1024).includes('%PDF-')) {
    const { pdfPages } = await import('./pdf-file.ts');
    return { sha256: hash, pages: await pdfPages(name, bytes, reread) };
  }
  const what = bytes.length === 0 ? 'is empty' : 'is no PNG, JPEG or PDF file';
  throw new InputError(`${name} ${what}. Save the document as PNG, JPEG or PDF.`);
}

export async function openGenerated(generated: Generated): Promise<Source> {
  const { hashGenerated, layOut } = await import('./generator/generate.ts');
  const sheets = layOut(generated);
  const pages = sheets.runs.map(
    (runs, index): SourcePage => ({ size: sheets.size, unit: 'pixels', runs, paint: () => sheets.paint(index + 1) }),
  );
  return { sha256: hashGenerated(generated), pages };
}
