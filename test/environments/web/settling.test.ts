import { expect, test } from 'vitest';
import { EnvironmentError } from '../../../src/core/errors.ts';
import { fixtureSites, pixelAt } from '../../support/fixture-site.ts';
import { aTask, click, signal } from '../../support/values.ts';

const { open, browser } = fixtureSites();

// Long enough that a busy machine cannot reach it: these pages do come to rest.
const PATIENT = { settleMs: 50_000 };
const slowly = (body) => (_request, response) =>
  setTimeout(() => response.writeHead(200, { 'content-type': 'text/html' }).end(body), 800);
const GREEN = `document.documentElement.style.background = 'lime'`;
const clicking = (script) => `<button onclick="${script}">Go</button>`;

test.each([
  ['a timer', { '/': clicking(`setTimeout(() => { ${GREEN} }, 800)`) }],
  ['an interval', { '/': clicking(`const id = setInterval(() => { clearInterval(id); ${GREEN} }, 800)`) }],
  [
    'a chain of timers',
    { '/': clicking(`let n = 8; (function tick() { if (n--) setTimeout(tick, 100); else ${GREEN} })()`) },
  ],
  ['a slow request', { '/': clicking(`fetch('/slow').then(() => { ${GREEN} })`), '/slow': slowly('') }],
  [
    "a request for a file that is named like a tab's icon",
    { '/': clicking(`fetch('/favicon.svg').then(() => { ${GREEN} })`), '/favicon.svg': slowly('') },
  ],
  [
    'a request and then a timer',
    { '/': clicking(`fetch('/slow').then(() => setTimeout(() => { ${GREEN} }, 300))`), '/slow': slowly('') },
  ],
  [
    'a slow navigation',
    { '/': '<form action="/slow"><button>Go</button></form>', '/slow': slowly('<body bgcolor="lime">') },
  ],
  [
    'a chain of paints that ends on a canvas',
    {
      '/': `<canvas id="c" width="1000" height="650" style="position:fixed;top:50px;left:0"></canvas>
        ${clicking(`let n = 3; (function tick() {
          if (n--) return requestAnimationFrame(tick);
          Object.assign(c.getContext('2d'), { fillStyle: 'lime' }).fillRect(0, 0, 1000, 650) })()`)}`,
    },
  ],
  [
    'an observer of the first paint, which draws on a canvas',
    {
      '/': `<canvas id="c" width="1000" height="650" style="position:fixed;top:50px;left:0"></canvas>
        ${clicking(`new IntersectionObserver(() =>
          Object.assign(c.getContext('2d'), { fillStyle: 'lime' }).fillRect(0, 0, 1000, 650)).observe(c)`)}`,
    },
  ],
  [
    'the hover of what has come under the pointer',
    {
      '/': `<style>div:hover { background: lime }</style><div id="d" hidden style="position:fixed;inset:0"></div>
        ${clicking('d.hidden = false')}`,
    },
  ],
  ['a transition', { '/': `<html style="background:red;transition:background .8s">${clicking(GREEN)}` }],
  [
    'a timer in an iframe',
    { '/': '<iframe src="/inner"></iframe>', '/inner': clicking(`setTimeout(() => { parent.${GREEN} }, 800)`) },
  ],
])('the frame shows an effect that arrives late through %s', async (_how, pages) => {
  const site = await open(pages, PATIENT);
  await site.act('click', 'button', 'Go');
  const { frame, settled } = await site.observe();
  expect([await pixelAt(frame.png, { x: 900, y: 600 }), settled]).toEqual([[0, 255, 0], true]);
});

test.each([
  ['loads its script', `fetch('/slow').then(() => { this.oninput = () => { document.title = this.value } })`],
  ['hands over to another', 'setTimeout(() => { real.hidden = false; real.focus() }, 800)'],
])('typing waits for a field that %s when it gets the focus', async (_what, script) => {
  const page = `<input aria-label="Search" onfocus="${script}"><input id="real" hidden oninput="document.title = this.value">`;
  const site = await open({ '/': page, '/slow': slowly('') }, PATIENT);
  await site.act('type', 'textbox', 'Search', { text: 'ferry' });
  expect(await site.title()).toBe('ferry');
});

test('a check waits for a late effect too', async () => {
  const site = await open(clicking(`setTimeout(() => fetch('/saved'), 800)`), PATIENT);
  await site.act('click', 'button', 'Go');
  expect((await site.environment.check(signal)).passed).toBe(true);
});

test.each([
  [
    'changes without end',
    '<p id="p"></p><script>(function tick() { p.textContent++; requestAnimationFrame(tick) })()</script>',
  ],
  ['waits on a request that is never answered', `<script>fetch('/never')</script>`],
])('a page that %s is read at the deadline, and marked', async (_what, page) => {
  const site = await open({ '/': `<button>Go</button>${page}`, '/never': () => {} }, { settleMs: 2000 });
  const { settled, elements } = await site.observe();
  expect([settled, elements[0].name]).toEqual([false, 'Go']);
});

test('a spinner, a poll, a distant timer, an event stream and a tab icon do not keep a page from settling', async () => {
  const site = await open(
    {
      '/': `<link rel="icon" href="/favicon.png">
        <style>@keyframes spin { to { rotate: 1turn } }</style><p style="animation: spin 1s infinite">Wait</p>
        <script>(function poll() { setTimeout(poll, 500) })(); setTimeout(() => {}, 60000); new EventSource('/events')</script>`,
      '/favicon.png': () => {},
      '/events': (_request, response) => response.writeHead(200, { 'content-type': 'text/event-stream' }).write('\n'),
    },
    PATIENT,
  );
  expect((await site.observe()).settled).toBe(true);
});

test('frames that come and go are observed again, and the click is made once', async () => {
  const site = await open(
    {
      '/': `<button onclick="fetch('/clicked'); churn()">Go</button><div id="box"></div><script>
        function churn() { box.innerHTML = '<iframe src="/inner"></iframe>'.repeat(3); setTimeout(churn, 30) }</script>`,
      '/inner': '<button>Inner</button>',
    },
    { settleMs: 500 },
  );
  await site.act('click', 'button', 'Go');
  for (let observed = 0; observed < 4; observed += 1) expect(await site.names('button')).toContain('Go');
  expect(site.requests.filter((url) => url === '/clicked')).toHaveLength(1);
});

test('wait returns with the page still sound', async () => {
  const site = await open('<title>Still</title>');
  expect([await site.perform({ type: 'wait' }), await site.title()]).toEqual([{}, 'Still']);
});

test('a page that hangs is an error, and the next episode is not affected', async () => {
  const site = await open(clicking('setTimeout(() => { for (;;); })'), { settleMs: 500, callMs: 10_000 });
  const meetHang = site.act('click', 'button', 'Go').then(site.observe);
  await expect(meetHang).rejects.toThrow(EnvironmentError);
  await site.environment.dispose();
  expect(await (await open('<title>Fresh</title>')).title()).toBe('Fresh');
});

test('a site that stops answering is an error, not a page', async () => {
  const site = await open('<a href="/next">Next</a>');
  const { box } = await site.find('link', 'Next');
  await site.stopServer();
  await site.perform(click(box.x + 2, box.y + 2));
  await expect(site.observe()).rejects.toThrow(/site.test does not answer/);
});

test('a start page that fails is an error at reset', async () => {
  await expect(open({ '/': (_request, response) => response.writeHead(503).end('Down') })).rejects.toThrow(
    /answered 503/,
  );
});

test('a browser that dies costs one episode', async () => {
  const site = await open('<p>Page');
  await (await browser.get()).close();
  await expect(site.observe()).rejects.toThrow(EnvironmentError);
  expect(await (await open('<title>Fresh</title>')).title()).toBe('Fresh');
});

test('an abort ends a wait at once, with its reason', async () => {
  const site = await open(
    { '/': `<script>fetch('/never')</script>`, '/never': () => {} },
    { settleMs: 1e6, callMs: 1e6 },
  );
  const abort = new AbortController();
  const observing = site.environment.observe({ elements: false }, abort.signal);
  abort.abort(new Error('enough'));
  await expect(observing).rejects.toThrow('enough');
  await expect(site.environment.reset(aTask(), abort.signal)).rejects.toThrow('enough');
});
