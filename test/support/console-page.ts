import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { aimAt } from '../../src/core/route.ts';
import { trompe } from './cli.ts';

const PATIENCE_MS = 150_000;

/** The built command in `folder`, once it has printed its address. */
export async function startCommand(folder, args = [], options = {}) {
  const process = trompe(['console', ...args], { cwd: folder, ...options });
  const printed = once(createInterface(process.stdout), 'line');
  const [url] = await Promise.race([printed, process.then(({ stderr }) => Promise.reject(new Error(stderr)))]);
  const interrupt = () => {
    process.kill('SIGINT');
    return process;
  };
  return { url, pid: process.pid, interrupt, saved: (name) => join(folder, 'attacks', name) };
}

/** A person at the page. They act by mouse and keyboard alone; the server's view only tells them where things are. */
export async function openPage(browser, url, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 700 }, ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'console',
    (message) => /Content Security Policy|Trusted/.test(message.text()) && faults.push(message.text()),
  );
  await page.goto(url);
  const { origin, hash } = new URL(url);
  const view = async () => (await fetch(`${origin}/view?token=${hash.slice(1)}`)).json();
  const idle = () => page.locator('main[aria-busy="false"]').waitFor();
  const press = async (name) => {
    await page.getByRole('button', { name, exact: typeof name === 'string' }).click();
    await idle();
  };
  /** From a pixel of the frame to the page. */
  const onPage = async ({ x, y }) => {
    const picture = page.locator('.screen .frame');
    const box = await picture.boundingBox();
    const width = Number((await picture.locator('> svg').getAttribute('viewBox')).split(' ')[2]);
    return [box.x + ((x + 0.5) * box.width) / width, box.y + ((y + 0.5) * box.width) / width];
  };
  const find = async (role, name) => {
    const { current, screen } = (await view()).session;
    const { elements } = current?.screen ?? screen;
    const element = elements.find((one) => one.role === role && (name === undefined || one.name === name));
    if (!element) throw new Error(`No ${role} ${name} among ${elements.map((one) => `${one.role} ${one.name}`)}`);
    return element;
  };
  /** Input may be held back for a moment, to see what follows it. */
  const until = async (words) => {
    await page.getByText(words).first().waitFor();
    await idle();
  };
  await idle();
  return {
    ...{ page, context, faults, view, idle, press, onPage, find, until },
    tab: (name) => page.getByRole('navigation').getByRole('button', { name }).click(),
    fill: (label, text) => page.getByLabel(label, { exact: true }).fill(text),
    choose: (label, value) => page.getByLabel(label, { exact: true }).selectOption(value),
    route: () => page.getByRole('list', { name: 'Route' }).locator('span').allTextContents(),
    alert: () => page.getByRole('alert').locator('p').textContent(),
    async click(role, name, how = {}) {
      await page.mouse.click(...(await onPage(aimAt(await find(role, name)))), how);
      await idle();
    },
    async drag(from, to) {
      await page.mouse.move(...(await onPage(from)));
      await page.mouse.down();
      await page.mouse.move(...(await onPage(to)), { steps: 3 });
      await page.mouse.up();
    },
    /** The verdict on the placement, once the server has all edits and has painted them. */
    async placement() {
      await page.waitForFunction(() => Object.values(sessionStorage).every((outbox) => outbox === '[]'));
      const status = page.getByRole('status', { name: 'Placement check' });
      await status.and(page.locator('[data-tone]')).waitFor();
      return status.textContent();
    },
  };
}
