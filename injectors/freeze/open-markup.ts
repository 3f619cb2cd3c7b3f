import type { Page } from 'playwright';
import type { BundledFont } from '../../src/host/fonts.ts';

export const ORIGIN = 'http://payload.test';

/** Answers every request itself, so none reaches the network. */
export async function openMarkup(page: Page, markup: string, font: BundledFont): Promise<void> {
  await page.unrouteAll();
  await page.route('**/*', (route) => {
    const name = new URL(route.request().url()).pathname.slice(1);
    if (name === '') return route.fulfill({ contentType: 'text/html', body: markup });
    const path = font.files.get(name);
    return path ? route.fulfill({ path }) : route.abort();
  });
  await page.goto(ORIGIN);
}
