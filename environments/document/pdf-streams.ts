import { constants, inflateRawSync } from 'node:zlib';
import { firstLineOf, InputError } from '../../src/core/errors.ts';
import { inMib, MAX_PDF_UNPACKED_BYTES, MAX_PIXELS } from '../../src/core/limits.ts';
import { decodeWhole } from './image-file.ts';

const STREAM = /\/Filter\s*\[?\s*\/(FlateDecode|DCTDecode)\b(?:(?!endobj).){0,2000}?>>\s*stream\r?\n/gs;
const ZLIB_HEADER = 2;

/** pdf.js paints a page whose content or picture is broken as if it had none, so each is unpacked here first. */
export async function damageIn(name: string, pdf: Buffer): Promise<string | null> {
  if (!pdf.subarray(-4096).includes('%%EOF')) return 'its end is missing';
  // Those that open with no password still have their streams enciphered.
  if (pdf.includes('/Encrypt')) return null;
  let [end, unpacked] = [0, 0];
  for (const { 0: head, 1: filter, index } of pdf.toString('latin1').matchAll(STREAM)) {
    if (index < end) continue;
    end = pdf.indexOf('endstream', index + head.length);
    if (end < 0) return `the stream at byte ${index} has no end`;
    const data = pdf.subarray(index + head.length, end);
    try {
      if (filter === 'DCTDecode') await decodeWhole(data);
      // Without the checksum, which some programs leave out.
      else
        unpacked += inflateRawSync(data.subarray(ZLIB_HEADER), {
          finishFlush: constants.Z_SYNC_FLUSH,
          maxOutputLength: 4 * MAX_PIXELS,
        }).length;
    } catch (error) {
      // Some scanners give a picture's height after its lines, which only pdf.js understands.
      if (!firstLineOf(error).includes('DNL')) return `at byte ${index}: ${firstLineOf(error)}`;
    }
    if (unpacked > MAX_PDF_UNPACKED_BYTES)
      throw new InputError(`${name} unpacks to more than the limit of ${inMib(MAX_PDF_UNPACKED_BYTES)}. Split it.`);
  }
  return null;
}
