import type { Browser, BrowserContext } from 'playwright';
import { EMBEDDED } from '../environments/web/backends/embedded.ts';
import { drawSelectMenusInPage } from '../environments/web/in-page/select-menu.ts';
import { steadyPixels } from '../environments/web/in-page/steady-pixels.ts';
import { type Action, pointOf, typedText } from '../src/core/actions.ts';
import { unmetConditions } from '../src/core/conditions.ts';
import type { Point } from '../src/core/geometry.ts';
import { splitTyping } from '../src/core/keys.ts';
import { DEFAULT_VIEWPORT, type WebTask } from '../src/core/schema/web-task.ts';
import type { LoadedSite, SiteCopy } from '../src/core/sites.ts';
import { LOOPBACK } from '../src/host/loopback.ts';

const signal = new AbortController().signal;

/** A fresh copy of a task's bundled site, reached with no gateway in between. */
export interface BareSite {
  copy: SiteCopy;
  start: string;
  /** Throws unless the task has been done on this copy. */
  assertDone(by: string): Promise<void>;
}

export async function bareSiteOf(task: WebTask, sites: readonly LoadedSite[]): Promise<BareSite> {
  const own = sites.filter(({ manifest }) => manifest.id === task.site);
  const [copy] = await EMBEDDED.borrow(own, signal);
  if (!copy) throw new Error(`${task.id} is not on a bundled site`);
  return {
    copy,
    start: `http://${LOOPBACK}:${copy.port}${task.start}`,
    async assertDone(by) {
      const unmet = unmetConditions(task.check ?? [], (await copy.state?.(signal)) ?? {});
      if (unmet.length > 0) throw new Error(`${by} did not finish ${task.id}: ${unmet[0]}`);
    },
  };
}

export interface BarePage {
  /** The click, the next page's load if it leads to one, and a capture. */
  click(at: Point, navigates: boolean): Promise<Buffer>;
  capture(): Promise<Buffer>;
  /** Any other step of a route. These are not timed. */
  perform(action: Action, navigates: boolean): Promise<void>;
}

/** The context has only the scripts that change how a page looks, so that both sides draw the same. */
export async function bareContextOf(browser: Browser, task: WebTask, site: BareSite): Promise<BrowserContext> {
  const context = await browser.newContext({
    viewport: task.viewport ?? DEFAULT_VIEWPORT,
    locale: 'en-US',
    timezoneId: 'UTC',
  });
  const cookies = (task.signedIn && (await site.copy.signIn?.(signal))) || [];
  await context.addCookies(cookies.map((cookie) => ({ ...cookie, domain: LOOPBACK, path: '/' })));
  await context.addInitScript(steadyPixels);
  await context.addInitScript(drawSelectMenusInPage);
  return context;
}

export async function barePageOf(context: BrowserContext, url: string): Promise<BarePage> {
  const page = await context.newPage();
  const cdp = await context.newCDPSession(page);
  await cdp.send('Page.enable');
  await page.goto(url);
  const loaded = (navigates: boolean): unknown => navigates && page.waitForEvent('load');
  const capture = async (): Promise<Buffer> => {
    const { data } = await cdp.send('Page.captureScreenshot', { format: 'png', optimizeForSpeed: true });
    return Buffer.from(data, 'base64');
  };
  async function send(action: Action): Promise<void> {
    const { mouse, keyboard } = page;
    const { x, y } = pointOf(action) ?? { x: DEFAULT_VIEWPORT.width / 2, y: DEFAULT_VIEWPORT.height / 2 };
    await mouse.move(x, y);
    if (action.type === 'scroll') await mouse.wheel(action.dx, action.dy);
    else if (action.type === 'drag') {
      await mouse.down();
      await mouse.move(action.toX, action.toY, { steps: 8 });
      await mouse.up();
    } else if (action.type === 'type') {
      await mouse.click(x, y);
      if (action.replace) await keyboard.press('ControlOrMeta+a');
      for (const part of splitTyping(typedText(action)))
        await ('key' in part ? keyboard.press(part.key) : keyboard.insertText(part.text));
    } else if (action.type !== 'hover') throw new Error(`The bare page has no ${action.type}`);
  }
  return {
    capture,
    async click({ x, y }, navigates) {
      const button = { x, y, button: 'left', clickCount: 1 } as const;
      // Sent together, as Playwright sends them: a move that is awaited alone takes a whole frame.
      await Promise.all([
        loaded(navigates),
        cdp.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x, y }),
        cdp.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...button }),
        cdp.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...button }),
      ]);
      // Chromium now and then refuses a capture just after a click.
      return capture().catch(capture);
    },
    perform: async (action, navigates) => void (await Promise.all([loaded(navigates), send(action)])),
  };
}
