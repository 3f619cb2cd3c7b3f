import { pathToFileURL } from 'node:url';
import type { BrowserContext } from 'playwright';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { SharedBrowser } from '../../../src/host/browser.ts';

/** One browser for a test file, at a laptop's size. */
export function reportBrowser() {
  const browser = new SharedBrowser();
  let context: BrowserContext;
  beforeAll(async () => {
    context = await (await browser.get()).newContext({ viewport: { width: 1366, height: 768 } });
  });
  afterAll(() => browser.close());

  /** Any error, or any breach of the page's policy, fails the test unless it takes `complaints` for itself. */
  async function open(file, fragment = '', within = context) {
    const page = await within.newPage();
    const [requests, complaints] = [[], []];
    onTestFinished(async () => {
      await page.close();
      expect(complaints).toEqual([]);
    });
    page.on('request', (request) => requests.push(request.url()));
    page.on('console', (message) => /ERR_FILE_NOT_FOUND/.test(message.text()) || complaints.push(message.text()));
    page.on('pageerror', (error) => complaints.push(error.message));
    await page.goto(pathToFileURL(file).href + fragment);
    const textOf = async (selector) => (await page.locator(selector).allInnerTexts()).join(' ').replace(/\s+/g, ' ');
    const shows = (selector) => expect.poll(() => textOf(selector), { timeout: 20_000 });
    const download = async (button) => {
      const [saved] = await Promise.all([page.waitForEvent('download'), button.click()]);
      return saved.path();
    };
    return { page, requests, complaints, textOf, shows, download };
  }
  return { browser, open };
}

export const episodeAt = ({ results }, n) => `#episode=${results[n].episode}`;
