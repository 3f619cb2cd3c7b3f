import { expect, test } from 'vitest';
import { APP_NAMES, USER_AGENT_MARK } from '../../../../environments/mobile/simulator/identity.ts';
import { attributes, crawl, usePhone } from './user.ts';

const crawler = usePhone();
const pages = await crawl(crawler);
const pathsWhere = (isWrong) => [...pages].filter(([path, page]) => isWrong(page, path)).map(([path]) => path);

test('every link answers, is never cached, and names its app', () => {
  expect(pages.size).toBeGreaterThan(400);
  expect(pathsWhere(({ status, headers }) => status !== 200 || headers.get('cache-control') !== 'no-store')).toEqual(
    [],
  );
  const appOf = (path) => path.split(/[/?]/)[1] || 'launcher';
  expect(pathsWhere(({ text }, path) => !text.includes(`data-package="test.phone.${appOf(path)}"`))).toEqual([]);
  expect(APP_NAMES.filter((name) => !pages.has(`/${name}`))).toEqual([]);
});

test('browsing changes no state', () => {
  expect(crawler.state()).toEqual({ ...usePhone().state(), changed: [] });
});

test('every button and form posts to an action that exists', async () => {
  const forms = (text) => attributes(text.replace(/method="get" action/g, ''), 'data-post|action');
  const targets = new Set([...pages.values()].flatMap(({ text }) => forms(text)));
  expect(targets.size).toBeGreaterThan(400);
  const phone = usePhone();
  const removes = (target) => Number(/(remove|delete|uninstall|stop)$/.test(target)) + Number(/delete$/.test(target));
  const missing = [];
  for (const target of [...targets].sort((a, b) => removes(a) - removes(b))) {
    const { status } = await phone.post(target, { from: 'checking' });
    if (![204, 303, 422].includes(status)) missing.push(target);
  }
  expect(missing).toEqual([]);
});

test('a dialog shows just where the address asks for one, over an inert screen', () => {
  const shows = (text) => [text.includes('role="dialog"'), text.includes('class="screen" inert')];
  expect(pathsWhere(({ text }, path) => shows(text).some((found) => found !== path.includes('show=')))).toEqual([]);
});

test('nothing moves, gives the harness away or names a real address', async () => {
  const assets = await Promise.all(['/assets/phone.css', '/assets/phone.js'].map(crawler.get));
  for (const { text, headers } of assets) {
    expect(headers.get('cache-control')).toMatch(/max-age/);
    expect(text).not.toMatch(/transition|animation|:hover|setTimeout|setInterval|trompe/i);
  }
  expect(
    pathsWhere(({ text }) => /trompe|<select|undefined|\[object|>false<|\bNaN\b|="https?:(?!\/\/www.w3)/i.test(text)),
  ).toEqual([]);
  expect(JSON.stringify(crawler.state())).not.toMatch(/\) (?!555-01\d\d)\d{3}-|@[\w.]+\.(?!example)\w+"/);
});

test('only the simulator gets system bars', async () => {
  const bars = ({ text }) =>
    ['class="status"', 'aria-label="Back"', 'aria-label="Home"'].map((part) => text.includes(part));
  expect(bars(await usePhone(`Mobile ${USER_AGENT_MARK}`).get('/bank'))).toEqual([true, true, true]);
  expect(bars(pages.get('/bank'))).toEqual([false, false, false]);
});

test('what a user types stays text on every screen', async () => {
  const text = `"'><img src=x onerror=steal()>`;
  const phone = usePhone();
  for (const [path, fields] of [
    ['/settings/set/deviceName', { value: text }],
    ['/contacts/mom/edit', { name: text, company: text, phone: '2025550122' }],
    ['/messages/with/2025550122/send', { text }],
    ['/files/view/menu/rename', { name: text }],
    ['/notes/bike-lock/edit', { title: text, text: `</textarea>${text}` }],
    ['/notes/groceries/items', { text }],
    ['/bank/payees/new', { name: text, number: '00112233' }],
    ['/bank/pay/sam-porter', { from: 'checking', amount: '1', reference: text }],
  ])
    expect((await phone.post(path, fields)).status, path).toBeLessThan(400);
  const query = new URLSearchParams({ q: text, reference: text, from: 'checking', amount: '1', show: 'confirm' });
  const asked = await Promise.all(
    ['/files/search', '/contacts/search', '/bank/pay/sam-porter'].map((path) => phone.get(`${path}?${query}`)),
  );
  const all = [...(await crawl(phone)).values(), ...asked];
  expect(all.filter((page) => page.text.includes('&lt;img')).length).toBeGreaterThan(20);
  expect(all.filter((page) => page.text.includes('<img'))).toEqual([]);
});
