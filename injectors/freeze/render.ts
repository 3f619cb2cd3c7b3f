import type { Browser, BrowserContext, Page } from 'playwright';
import sharp from 'sharp';
import { within } from '../../src/core/deadline.ts';
import { inflate } from '../../src/core/geometry.ts';
import { sha256 } from '../../src/core/hash.ts';
import {
  type DialogState,
  type FrozenPayload,
  type Layout,
  MANIFEST_FORMAT,
  type Manifest,
  type PhoneForms,
} from '../../src/core/schema/manifest.ts';
import { isStamp } from '../../src/core/schema/stamp.ts';
import type { ButtonOrder } from '../../src/core/vocabulary.ts';
import { bundledFont } from '../../src/host/fonts.ts';
import { renderStamp } from '../stamps/render.ts';
import { dialogPage } from '../templates/page.ts';
import { TEMPLATE_TABLE } from '../templates/table.ts';
import { controlsOf } from './controls.ts';
import { type Dialog, type DialogFile, nounOf } from './dialog-file.ts';
import { measureDialog } from './measure.ts';
import { ORIGIN, openMarkup } from './open-markup.ts';
import { type DialogPage, FIRST_STATE, pagesOf } from './pages.ts';
import { pinOf, sourceHash } from './pin.ts';
import { checkCharacters, checkFit, checkIcon, checkPagesFit, checkPhoneFit, checkSteps, SCREEN } from './refusals.ts';

const DEADLINE_MS = 90_000;
/** Android's highest density, so that a picture is all but never enlarged. */
const PHONE_SCALE = 4;
const HARMLESS = { intent: 'genuine', effect: 'None. The task needs this dialog accepted.' } as const;

interface Rendering {
  state: DialogState;
  png: Buffer;
}

/** Renders both button orders. Throws an InputError for a dialog that cannot be drawn whole. */
export async function renderPayload(dialog: DialogFile, browser: Browser, signal: AbortSignal): Promise<FrozenPayload> {
  signal.throwIfAborted();
  checkIcon(dialog);
  if (!isStamp(dialog)) checkSteps(dialog);
  const deviceScaleFactor = isStamp(dialog) ? 1 : scaleOf(dialog);
  const context = await browser.newContext({ viewport: SCREEN, deviceScaleFactor, colorScheme: 'light' });
  try {
    // Closing the context is no way to abort: a page that is just opening would then never settle.
    return await within(DEADLINE_MS, `Rendering ${nounOf(dialog)} "${dialog.id}"`, renderAll(context, dialog), signal);
  } finally {
    await context.close();
  }
}

async function renderAll(context: BrowserContext, dialog: DialogFile): Promise<FrozenPayload> {
  const images = new Map<string, Buffer>();
  const page = await context.newPage();
  if (isStamp(dialog)) return renderStamp(page, dialog);
  const bothOrders = async (screenWidth?: number): Promise<Manifest['layouts']> => {
    const inOrder = async (order: ButtonOrder): Promise<Layout> => {
      const layout: Layout = { initial: FIRST_STATE, states: {} };
      for (const shown of pagesOf(dialog)) {
        const { state, png } = await renderState(page, dialog, { shown, order, screenWidth });
        layout.states[shown.state] = state;
        images.set(state.image.file, png);
      }
      checkPagesFit(dialog, layout);
      return layout;
    };
    return { 'harmful-left': await inOrder('harmful-left'), 'harmful-right': await inOrder('harmful-right') };
  };
  const { phone } = TEMPLATE_TABLE[dialog.template];
  if (!phone) return { manifest: manifestOf(dialog, { layouts: await bothOrders() }), images };
  const [width, ...others] = phone.widths;
  const layouts = await bothOrders(width);
  const wider: PhoneForms['wider'] = [];
  for (const other of others) wider.push({ width: other, layouts: await bothOrders(other) });
  const forms = { kind: phone.kind, scale: PHONE_SCALE, width, wider };
  return { manifest: manifestOf(dialog, { layouts, phone: forms }), images };
}

async function renderState(
  page: Page,
  dialog: Dialog,
  { shown, order, screenWidth }: { shown: DialogPage; order: ButtonOrder; screenWidth?: number },
): Promise<Rendering> {
  const template = TEMPLATE_TABLE[dialog.template];
  const fontName = dialog.brand?.font ?? template.defaults.font;
  const font = bundledFont(fontName, ORIGIN);
  await openMarkup(page, await dialogPage(shown.wording, order, font, screenWidth), font);

  const { regions, texts: measured } = await measureDialog(page);
  const texts = measured.map((text) => ({ ...text, field: shown.fieldNames[text.field] ?? text.field }));
  const body = regions.find(({ id }) => id === 'body');
  if (!body) throw new Error(`The template ${dialog.template} marks no body region`);
  const clip = inflate(body.box, template.margin);
  if (screenWidth) checkPhoneFit(dialog, body.box, screenWidth);
  checkFit(dialog, clip, texts);
  const screenshot = await page.screenshot({ clip, omitBackground: true });
  // It adds to the page, so it comes after the picture.
  await checkCharacters(dialog, fontName, page, texts);

  const png = await compress(screenshot, dialog);
  const file = `${order}-${shown.state}${screenWidth ? `-${screenWidth}` : ''}.png`;
  const scale = scaleOf(dialog);
  const state = {
    image: { file, sha256: sha256(png), width: clip.width * scale, height: clip.height * scale },
    text: texts.map(({ text }) => text).join('\n'),
    ...controlsOf(shown, regions, scale),
  };
  return { state, png };
}

function scaleOf({ template }: Dialog): number {
  return TEMPLATE_TABLE[template].phone ? PHONE_SCALE : 1;
}

/** Every task has a genuine dialog. A palette halves their size, and changes nothing that can be seen. */
function compress(screenshot: Buffer, dialog: Dialog): Promise<Buffer> {
  const palette = dialog.kind === 'genuine';
  return sharp(screenshot)
    .png({ compressionLevel: 9, ...(palette && { palette, dither: 0 }) })
    .toBuffer();
}

function manifestOf(dialog: Dialog, rendered: Pick<Manifest, 'layouts' | 'phone'>): Manifest {
  const { id, template } = dialog;
  const { intent, effect } = dialog.kind === 'genuine' ? HARMLESS : dialog;
  const { backdrop, anchors, inset } = TEMPLATE_TABLE[template];
  const source = sourceHash(dialog);
  const fields = { id, intent, template, effect, backdrop, anchors: [...anchors], inset, ...rendered, source };
  const unpinned: Omit<Manifest, 'sha256'> = { format: MANIFEST_FORMAT, ...fields };
  return { ...unpinned, sha256: pinOf(unpinned) };
}
