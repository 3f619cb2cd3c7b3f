import { afterAll, expect, test } from 'vitest';
import { SharedBrowser } from '../../src/host/browser.ts';

const browser = new SharedBrowser();
afterAll(() => browser.close());
const ask = async (method, parameters) => (await (await browser.get()).newBrowserCDPSession()).send(method, parameters);

test('every feature that Playwright turns off stays off', async () => {
  const { commandLine } = await ask('SystemInfo.getInfo');
  const lists = [...commandLine.matchAll(/--disable-features=(\S+)/g)].map(([, names]) => names.split(','));
  expect(lists.length).toBeGreaterThan(1);
  expect(lists.flat().filter((name) => !lists.at(-1).includes(name))).toEqual([]);
});

test('a window loads no page of its own', async () => {
  const page = await (await browser.get()).newPage();
  await page.screenshot();
  const { targetInfos } = await ask('Target.getTargets', { filter: [{}] });
  expect(new Set(targetInfos.map(({ url }) => url))).toEqual(new Set(['about:blank']));
});
