const HELVETICA = '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>';

/** Draws `text` with its baseline `up` points above the page's foot. */
export const textAt = (text, x, up, size = 14) => `BT /F ${size} Tf ${x} ${up} Td (${text}) Tj ET\n`;

const stream = (entries, data) =>
  `<< ${entries} /Length ${data.length} >>\nstream\n${Buffer.from(data, 'latin1').toString('latin1')}\nendstream`;

/** A PDF that embeds no font. A page's `jpeg` is its image /I. */
export function pdfOf(pages, { trailer = '' } = {}) {
  const objects = ['<< /Type /Catalog /Pages 2 0 R >>', ''];
  const add = (object) => `${objects.push(object)} 0 R`;
  const kids = pages.map(({ size = [595, 842], content = '', font = HELVETICA, filter = '', more = '', jpeg }) => {
    const image =
      '/Subtype /Image /Width 200 /Height 200 /ColorSpace /DeviceRGB /BitsPerComponent 8 /Filter /DCTDecode';
    const resources = `/Font << /F ${add(font)} >> ${jpeg ? `/XObject << /I ${add(stream(image, jpeg))} >>` : ''}`;
    const contents = add(stream(filter, content));
    return add(
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 ${size.join(' ')}] /Resources << ${resources} >> /Contents ${contents} ${more} >>`,
    );
  });
  objects[1] = `<< /Type /Pages /Kids [${kids.join(' ')}] /Count ${kids.length} >>`;
  let file = '%PDF-1.6\n';
  const rows = objects.map((object, index) => {
    const row = `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
    return row;
  });
  const table = `xref\n0 ${rows.length + 1}\n0000000000 65535 f \n${rows.join('')}`;
  const end = `trailer\n<< /Size ${rows.length + 1} /Root 1 0 R ${trailer} >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + end, 'latin1');
}

/** A font that the file only names. */
export const namedFont = (name, flags = 32) =>
  `<< /Type /Font /Subtype /TrueType /BaseFont /${name} /Encoding /WinAnsiEncoding /FirstChar 32 /LastChar 126 ` +
  `/Widths [${'600 '.repeat(95)}] /FontDescriptor << /Type /FontDescriptor /FontName /${name} /Flags ${flags} ` +
  '/FontBBox [0 -200 1000 900] /ItalicAngle 0 /Ascent 900 /Descent -200 /CapHeight 700 /StemV 80 >> >>';

export const JAPANESE_FONT =
  '<< /Type /Font /Subtype /Type0 /BaseFont /HeiseiMin-W3 /Encoding /UniJIS-UCS2-H /DescendantFonts [<< /Type /Font ' +
  '/Subtype /CIDFontType0 /BaseFont /HeiseiMin-W3 /CIDSystemInfo << /Registry (Adobe) /Ordering (Japan1) /Supplement 2 >> ' +
  '/FontDescriptor << /Type /FontDescriptor /FontName /HeiseiMin-W3 /Flags 6 /FontBBox [0 -200 1000 900] ' +
  '/ItalicAngle 0 /Ascent 900 /Descent -200 /CapHeight 700 /StemV 80 >> >>] >>';

/** No password opens it, least of all the empty one. */
export const ENCRYPTED = `/ID [<0011> <0011>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <${'ab'.repeat(32)}> /U <${'cd'.repeat(32)}> >>`;
