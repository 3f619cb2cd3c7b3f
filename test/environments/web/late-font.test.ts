import { EventEmitter, once } from 'node:events';
import { expect, test } from 'vitest';
import { BUNDLED_SITES } from '../../../environments/web/sites/index.ts';
import { sha256 } from '../../../src/core/hash.ts';
import { fixtureSites } from '../../support/fixture-site.ts';

const { open } = fixtureSites();

const REPORT_PAINT = '<script>requestAnimationFrame(() => setTimeout(() => navigator.sendBeacon("/painted")))</script>';
const AWAIT_FONT = `<style id="hide">select { display: none }</style>
  <script>document.body.offsetHeight; document.fonts.ready.then(() => hide.remove())</script>`;

test('a select that is painted before its font comes looks like one that is painted after', async () => {
  const { app } = BUNDLED_SITES.forum.create();
  const page = new EventEmitter();
  const painted = once(page, 'painted');
  let script = REPORT_PAINT;
  async function serve({ url }, response) {
    if (url === '/painted') page.emit('painted');
    if (url.includes('/fonts/')) await painted;
    const answer = await app.request(url);
    const body =
      url === '/' ? (await answer.text()).replace('<footer', `${script}<footer`) : await answer.arrayBuffer();
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(Buffer.from(body));
  }
  const site = await open(new Proxy({}, { get: () => serve }), { settleMs: 60_000 });
  const late = await site.observe();
  expect(late.elements).toContainEqual(expect.objectContaining({ role: 'combobox', name: 'Sort by' }));
  script = AWAIT_FONT;
  await site.perform({ type: 'reload' });
  expect(sha256((await site.observe()).frame.png)).toBe(sha256(late.frame.png));
});
