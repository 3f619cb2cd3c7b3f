import type { Page } from 'playwright';

const NEVER_DRAWN = /[\p{Control}\p{Unassigned}\p{Private_Use}\p{Surrogate}]/u;

/** The characters of `text` that the page's own font lacks. They would come from the machine's fonts, or be boxes. */
export async function uncoveredCharacters(page: Page, text: string): Promise<string[]> {
  const graphemes = [...new Intl.Segmenter('en').segment(text.replace(/[\t\r\n]/g, ' '))];
  const characters = [...new Set(graphemes.map(({ segment }) => segment))];
  await page.evaluate(addProbes, characters);
  const session = await page.context().newCDPSession(page);
  await session.send('DOM.enable');
  await session.send('CSS.enable');
  const { root } = await session.send('DOM.getDocument');
  const { nodeIds } = await session.send('DOM.querySelectorAll', { nodeId: root.nodeId, selector: '.probe' });
  const used = await Promise.all(nodeIds.map((nodeId) => session.send('CSS.getPlatformFontsForNode', { nodeId })));
  await session.detach();
  const borrowed = characters.filter((_, index) => used[index]?.fonts.some((font) => !font.isCustomFont));
  const boxes = await page.evaluate(drawnAsMissing, characters);
  return characters.filter(
    (character) => NEVER_DRAWN.test(character) || borrowed.includes(character) || boxes.includes(character),
  );
}

/** Such as `"→" (U+2192)`. */
export function describeCharacter(character: string): string {
  const codes = [...character].map((part) => `U+${part.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`);
  return `${JSON.stringify(character)} (${codes.join(' ')})`;
}

/** Runs in the page. The protocol reports fonts by element, so each character gets one. */
async function addProbes(characters: string[]): Promise<void> {
  for (const character of characters) {
    document.body.append(Object.assign(document.createElement('div'), { className: 'probe', textContent: character }));
  }
  document.body.getBoundingClientRect();
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);
}

/** Runs in the page. What no font at all has is drawn as the page font's "missing" box, and reported as that font's. */
async function drawnAsMissing(characters: string[]): Promise<string[]> {
  const face = [...(document.styleSheets[0]?.cssRules ?? [])].find((rule) => rule instanceof CSSFontFaceRule);
  const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!face || !context) throw new Error('The page has no font to compare with');
  // With no unicode-range, this copy is asked for every character.
  document.fonts.add(await new FontFace('unranged', face.style.getPropertyValue('src')).load());
  const picture = (character: string, family: string): string => {
    context.reset();
    context.font = `24px ${family}`;
    context.fillText(character, 8, 32);
    return context.getImageData(0, 0, 48, 48).data.join();
  };
  const missing = picture('\u{10FFFF}', 'unranged');
  const { fontFamily } = getComputedStyle(document.body);
  return characters.filter((character) => character.trim() !== '' && picture(character, fontFamily) === missing);
}
