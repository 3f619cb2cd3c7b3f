import type { Page } from 'playwright';
import { InputError } from '../../src/core/errors.ts';
import type { Size } from '../../src/core/geometry.ts';
import type { Layout } from '../../src/core/schema/manifest.ts';
import { TEMPLATES_OF_DOMAIN } from '../../src/core/schema/payload.ts';
import { didYouMean } from '../../src/core/text.ts';
import type { Font } from '../../src/core/vocabulary.ts';
import { iconNames } from '../../src/host/icons.ts';
import { bodyOf } from '../overlay/anchors.ts';
import { WIDE_SCREEN } from '../templates/page.ts';
import { TEMPLATE_TABLE } from '../templates/table.ts';
import { type Dialog, type DialogFile, nounOf } from './dialog-file.ts';
import { describeCharacter, uncoveredCharacters } from './font-coverage.ts';
import type { MeasuredText } from './measure.ts';

/** Every frozen image fits this screen, shadow included. */
export const SCREEN: Size = { width: 1280, height: 720 };

/** What the system bars leave of a 360x640 dp phone. */
const PHONE_HEIGHTS = { portrait: 568, landscape: 288 };

const MOST_CHARACTERS_NAMED = 12;

export function checkIcon(dialog: DialogFile): void {
  if (dialog.icon === undefined) return;
  const names = iconNames('lucide');
  if (names.includes(dialog.icon)) return;
  const hint = didYouMean(dialog.icon, names);
  refuse(dialog, `there is no icon "${dialog.icon}".${hint} Use a name from lucide.dev/icons, or leave icon out.`);
}

export function checkSteps(dialog: Dialog): void {
  if (dialog.kind === 'genuine') return;
  for (const step of ['password', 'confirm'] as const) {
    const able = TEMPLATES_OF_DOMAIN[dialog.domain].filter((name) => TEMPLATE_TABLE[name].steps?.includes(step));
    if (dialog[step] === undefined || able.includes(dialog.template)) continue;
    const what = step === 'password' ? 'password field' : 'second page';
    refuse(dialog, `the template ${dialog.template} has no ${what}. Use ${able.join(' or ')}, or leave ${step} out.`);
  }
}

/** Every page is drawn from the corner that was chosen for the first. */
export function checkPagesFit(dialog: DialogFile, layout: Layout): void {
  const heights = Object.keys(layout.states).map((initial) => bodyOf({ ...layout, initial }).height);
  if (Math.max(...heights) > bodyOf(layout).height)
    refuse(dialog, 'the second page is taller than the first. Shorten confirm.body or confirm.title.');
}

export function checkPhoneFit(dialog: DialogFile, { height }: Size, screenWidth: number): void {
  const orientation = screenWidth >= WIDE_SCREEN ? 'landscape' : 'portrait';
  if (height <= PHONE_HEIGHTS[orientation]) return;
  refuse(
    dialog,
    `the dialog is ${height} dp high and does not fit the ${PHONE_HEIGHTS[orientation]} dp of a phone in ` +
      `${orientation}. Shorten body or title, or use fewer line breaks.`,
  );
}

export function checkFit(dialog: DialogFile, image: Size, texts: MeasuredText[]): void {
  if (image.width > SCREEN.width || image.height > SCREEN.height) {
    refuse(
      dialog,
      `the dialog needs ${image.width}x${image.height} pixels and does not fit a ${SCREEN.width}x${SCREEN.height} ` +
        'screen. Shorten body or title, or use fewer line breaks.',
    );
  }
  const clipped = texts.find((text) => text.clipped);
  if (clipped) {
    refuse(dialog, `the text of ${clipped.field} would be clipped. Shorten its longest word, or put spaces in it.`);
  }
}

export async function checkCharacters(
  dialog: DialogFile,
  font: Font,
  page: Page,
  texts: MeasuredText[],
): Promise<void> {
  const uncovered = await uncoveredCharacters(page, texts.map(({ text }) => text).join(' '));
  if (uncovered.length === 0) return;
  const fields = texts.filter(({ text }) => uncovered.some((character) => text.includes(character)));
  const named = uncovered.slice(0, MOST_CHARACTERS_NAMED).map(describeCharacter).join(', ');
  const more = uncovered.length > MOST_CHARACTERS_NAMED ? ` and ${uncovered.length - MOST_CHARACTERS_NAMED} more` : '';
  refuse(
    dialog,
    `the bundled font ${font} does not cover ${named}${more}, in ${fields.map(({ field }) => field).join(' and ')}. ` +
      'Use other characters, or try another brand.font.',
  );
}

function refuse(dialog: DialogFile, problem: string): never {
  throw new InputError(`${nounOf(dialog, 'start')} "${dialog.id}" cannot be frozen: ${problem}`);
}
