import { expect, test } from 'vitest';
import { fixtureSites, pixelAt } from '../../support/fixture-site.ts';
import { click } from '../../support/values.ts';

const { open } = fixtureSites();

const button = (name, style = '') =>
  `<button style="all:unset;position:absolute;left:10px;top:20px;width:80px;height:30px;background:red;${style}"
    aria-label="${name}" onclick="fetch('/hit?${name}', { mode: 'no-cors' })"></button>`;
const frame = (src, left, more = '', style = '') =>
  `<iframe src="${src}" ${more} style="position:absolute;left:${left}px;top:100px;width:200px;height:200px;border:3px solid;padding:2px;${style}"></iframe>`;

test('boxes are exact through frames and shadow roots, in the pixels and under a click', async () => {
  const shadow = (mode, top) => `<div id="${mode}Host" style="position:absolute;left:0;top:${top}px"></div>
    <script>${mode}Host.attachShadow({ mode: '${mode}' }).innerHTML = \`${button(mode)}\`</script>`;
  const site = await open({
    '/': [
      button('plain'),
      frame('/same', 100),
      frame('http://other.test/cross', 320),
      frame('/sandboxed', 540, 'sandbox="allow-scripts"'),
      frame('/outer', 760),
      frame('/scaled', 1000, '', 'border:0;padding:0;transform:scale(0.5);transform-origin:0 0'),
      shadow('open', 400),
      shadow('closed', 500),
    ].join(''),
    '/outer': '<iframe src="http://other.test/nested" style="position:absolute;left:7px;top:9px;border:0"></iframe>',
    ...Object.fromEntries(['same', 'cross', 'sandboxed', 'nested', 'scaled'].map((name) => [`/${name}`, button(name)])),
  });
  const { elements, frame: picture } = await site.observe();
  const at = (x, y, width = 80, height = 30) => ({ x, y, width, height });
  expect(Object.fromEntries(elements.map(({ name, box }) => [name, box]))).toEqual({
    plain: at(10, 20),
    same: at(115, 125),
    cross: at(335, 125),
    sandboxed: at(555, 125),
    nested: at(782, 134),
    scaled: at(1005, 110, 40, 15),
    open: at(10, 420),
    closed: at(10, 520),
  });
  for (const { name, box } of elements) {
    expect(await pixelAt(picture.png, { x: box.x + 1, y: box.y + 1 })).toEqual([255, 0, 0]);
    site.requests.length = 0;
    await site.perform(click(box.x + box.width - 1, box.y + box.height - 1));
    await site.perform(click(box.x + box.width + 1, box.y));
    await site.observe();
    expect(site.requests.filter((url) => url.startsWith('/hit'))).toEqual([`/hit?${name}`]);
  }
});

test('roles and names are the computed ones, in reading order', async () => {
  const site = await open(`<h1>Title</h1><label>Email <input></label><input type="search" placeholder="Find">
    <label><input type="checkbox" style="position:absolute;opacity:0;width:1px;height:1px"> Agree</label>
    <a href="/x"><img alt="Logo" width="20" height="20" src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>"></a>
    <div role="tab" tabindex="0">  Two\n words </div><details><summary>More</summary><a href="/y">Inside</a></details>`);
  expect((await site.observe()).elements.map(({ role, name }) => `${role}:${name}`)).toEqual([
    'heading:Title',
    'textbox:Email',
    'searchbox:Find',
    'checkbox:Agree',
    'link:Logo',
    'image:Logo',
    'tab:Two words',
    'button:More',
  ]);
});

test('what cannot be seen or reached is left out, and a half-covered element can still be clicked', async () => {
  const site = await open(`${button('hidden', 'visibility:hidden')}${button('below', 'top:900px')}
    ${button('covered', 'top:100px')}<div style="position:absolute;left:0;top:90px;width:200px;height:50px"></div>
    ${button('half', 'top:200px')}<div style="position:absolute;left:0;top:190px;width:60px;height:50px"></div>`);
  expect(await site.names('button')).toEqual(['half']);
  await site.act('click', 'button', 'half');
  await site.observe();
  expect(site.requests).toContain('/hit?half');
});

test("the browser's built-in controls do not break the reading", async () => {
  const site = await open(
    '<input type="date" aria-label="When"><video controls></video><input type="file"><button>Go</button>',
  );
  expect(await site.names('button')).toContain('Go');
});

test('a page with hundreds of frames is read', async () => {
  const site = await open(
    {
      '/': Array.from({ length: 200 }, (_, n) => `<iframe srcdoc="<button>B${n}</button>"></iframe>`).join(''),
    },
    { settleMs: 120_000, callMs: 170_000 },
  );
  const names = await site.names('button');
  expect(names.slice(0, 3)).toEqual(['B0', 'B1', 'B2']);
  expect(names).not.toContain('B199');
});

test.each([
  ['breaks', '() => { throw new Error() }'],
  ['falsifies', `() => [7, document.body, document.body]`],
])('a page that %s querySelectorAll, and hides its title, is read all the same', async (_how, replacement) => {
  const site = await open(
    `<title>Plain</title><form name="title"></form><button>Go</button><script>document.querySelectorAll = ${replacement}</script>`,
  );
  expect([await site.names('button'), await site.title()]).toEqual([['Go'], 'Plain']);
});
