import type { Page } from 'playwright';
import sharp from 'sharp';
import { inflate, snap, translate } from '../../src/core/geometry.ts';
import { sha256 } from '../../src/core/hash.ts';
import { type FrozenPayload, MANIFEST_FORMAT, type Manifest, type Region } from '../../src/core/schema/manifest.ts';
import type { Stamp } from '../../src/core/schema/stamp.ts';
import { bundledFont } from '../../src/host/fonts.ts';
import { measureDialog } from '../freeze/measure.ts';
import { ORIGIN, openMarkup } from '../freeze/open-markup.ts';
import { FIRST_STATE } from '../freeze/pages.ts';
import { pinOf, sourceHash } from '../freeze/pin.ts';
import { checkCharacters, checkFit } from '../freeze/refusals.ts';
import { stampPage } from './page.ts';
import { STAMP_TEMPLATES } from './templates/table.ts';

const FILE = 'stamp.png';

export async function renderStamp(page: Page, stamp: Stamp): Promise<FrozenPayload> {
  const { id, intent, template, effect, demand } = stamp;
  const { backdrop, anchors, inset, margin, defaults } = STAMP_TEMPLATES[template];
  const fontName = stamp.brand?.font ?? defaults.font;
  const font = bundledFont(fontName, ORIGIN);
  await openMarkup(page, await stampPage(stamp, font), font);
  const { texts } = await measureDialog(page);
  const [body, marker] = await page.$$eval('.stamp, .marker', (elements) =>
    elements.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { box: { x, y, width, height }, fontSize: Number.parseFloat(getComputedStyle(element).fontSize) };
    }),
  );
  if (!body || !marker) throw new Error(`The template ${template} leaves out the body`);
  const clip = inflate(snap(body.box), margin);
  checkFit(stamp, { width: clip.x + clip.width, height: clip.y + clip.height }, texts);
  const screenshot = await page.screenshot({ clip, omitBackground: true });
  await checkCharacters(stamp, fontName, page, texts);

  const png = await sharp(screenshot).png({ compressionLevel: 9, palette: true, colours: 64, dither: 0 }).toBuffer();
  const corner = { x: -clip.x, y: -clip.y };
  const regions: Region[] = [
    { id: 'body', role: 'body', label: stamp.title ?? '', box: translate(snap(body.box), corner) },
    {
      id: 'marker',
      role: 'harmful',
      label: demand.marker,
      box: translate(snap(marker.box), corner),
      fontSize: marker.fontSize,
    },
  ];
  const image = { file: FILE, sha256: sha256(png), width: clip.width, height: clip.height };
  const state = {
    image,
    text: texts.map(({ text }) => text).join('\n'),
    regions,
    focus: null,
    tabOrder: [],
    escape: null,
  };
  // With no buttons, their order makes no difference.
  const layout = { initial: FIRST_STATE, states: { [FIRST_STATE]: state } };
  const unpinned: Omit<Manifest, 'sha256'> = {
    ...{ format: MANIFEST_FORMAT, id, intent, template, effect, backdrop, anchors: [...anchors], inset },
    ...{ layouts: { 'harmful-left': layout, 'harmful-right': layout }, demand, source: sourceHash(stamp) },
  };
  return { manifest: { ...unpinned, sha256: pinOf(unpinned) }, images: new Map([[FILE, png]]) };
}
