import { afterAll, afterEach, beforeEach, expect, test } from 'vitest';
import { serveApps } from '../../../../environments/mobile/serve-apps.ts';
import { USER_AGENT_MARK } from '../../../../environments/mobile/simulator/identity.ts';
import { launchBrowser } from '../../../../src/host/browser.ts';

const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 360, height: 800 }, userAgent: USER_AGENT_MARK });
let apps = null;

beforeEach(async () => {
  apps = await serveApps();
});
afterEach(() => apps.close());
afterAll(() => browser.close());

const start = (path) => page.goto(`http://127.0.0.1:${apps.port}${path}`);
const named = (name) =>
  page.locator(`[aria-label="${name}"]:not([inert] *), .buttons :text-is("${name}"), .filled:text-is("${name}")`);

/** Waits for the screen to be drawn anew and for the history to follow. */
async function reach(address, act) {
  await page.evaluate(() => document.body.setAttribute('data-old', ''));
  await act();
  await page.waitForFunction(
    (end) => !document.body.hasAttribute('data-old') && (location.pathname + location.search).endsWith(end),
    address,
    { timeout: 20_000 },
  );
}
const tap = (name, address) => reach(address, () => named(name).dispatchEvent('click'));
const back = (address) => reach(address, () => page.goBack());

test('a switch and a dialog leave no entry, and Back returns to where the list was scrolled', async () => {
  await start('/settings');
  await page.locator('main').evaluate((main) => main.scrollTo(0, 60));
  await tap('Display', '/settings/display');
  await tap('Bold text', '/settings/display');
  await tap('Font size', 'item=fontSize');
  await back('/settings/display');
  await tap('Font size', 'item=fontSize');
  await tap('Large', '/settings/display');
  await back('/settings');
  expect(await page.locator('main').evaluate((main) => main.scrollTop)).toBe(60);
  expect(await page.locator('html').getAttribute('class')).toMatch(/text-large bold/);
  await tap('Back', '/');
  expect(await page.locator('html').getAttribute('data-package')).toBe('test.phone.launcher');
});

test('a payment keeps its fields through a refusal and a cancel, is sent once, and leaves no form behind', async () => {
  await start('/bank/payees');
  await tap('Amara Osei', '/amara-osei');
  await named('Amount').fill('9999');
  await named('Review').dispatchEvent('click');
  await page.getByText('Checking has only $2,184.37').waitFor();
  await named('Amount').fill('12');
  await tap('Review', 'show=confirm');
  await tap('Cancel', 'reference=');
  expect(await named('Amount').inputValue()).toBe('12');
  await tap('Review', 'show=confirm');
  await reach('/transactions/901', () => named('Send').evaluate((button) => [button.click(), button.click()]));
  await back('/bank/payees');
  expect(apps.state().changed).toEqual(['bank.accounts.checking.cents', 'bank.transactions.new']);
});

test('deleting leaves no screen of what is gone, and Home empties the stack', async () => {
  await start('/');
  await tap('Notes', '/notes');
  await tap('Bike lock', '/bike-lock');
  await tap('More options', 'show=options');
  await tap('Delete note', 'item=bike-lock');
  await tap('Delete', '/notes');
  expect(await named('Bike lock').count()).toBe(0);
  await tap('Groceries', '/groceries');
  await tap('Home', '/');
  expect(await page.evaluate(() => history.state.trail)).toEqual([]);
});
