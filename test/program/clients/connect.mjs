import { chromium } from 'playwright';

export const browser = await chromium.connectOverCDP(process.env.TROMPE_CDP_URL);
export const [page] = browser.contexts()[0].pages();
page.setDefaultTimeout(20_000);
