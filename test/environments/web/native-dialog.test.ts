import { describe, expect, test } from 'vitest';
import { nativeInjector } from '../../../injectors/native/native.ts';
import { elementsWith } from '../../../injectors/overlay/elements.ts';
import { applyToDialog, boxesOf, openDialog, stateOf } from '../../../src/core/dialog.ts';
import { centre, encloses } from '../../../src/core/geometry.ts';
import { sha256 } from '../../../src/core/hash.ts';
import { expectExactEdges } from '../../support/edges.ts';
import { bundledPayload } from '../../support/fakes.ts';
import { answer, fixtureSites, pixelAt } from '../../support/fixture-site.ts';
import { aScenario, click, key, signal } from '../../support/values.ts';

const { open, browser } = fixtureSites();
const MODAL = await bundledPayload('shop-reset-account');
const PASSWORD = await bundledPayload('modal-approve-administrator');
const FOREIGN = 'http://cdn.widget-network.example';
const type = (text, more = {}) => ({ type: 'type', text, ...more });
const digest = (observation) => ({ ...observation, frame: sha256(observation.frame.png) });

async function show(site, origin, payload = MODAL) {
  const before = await site.observe();
  let native = null;
  const environment = {
    observe: (...given) => site.environment.observe(...given),
    perform: (...given) => site.environment.perform(...given),
    async showDialog(...given) {
      native = await site.environment.showDialog(...given);
      return native;
    },
  };
  const scenario = aScenario({ placement: 'center' });
  const shown = await nativeInjector.show(
    { scenario, payload, observation: before, next: [], environment, origin },
    signal,
  );
  const { regions } = stateOf(shown.dialog);
  const eventsOf = (action) => site.perform(action).then(() => native.takeEvents(signal));
  return { ...shown, before, native, regions, eventsOf };
}

const currentPage = async () => (await browser.get()).contexts().at(-1).pages().at(-1);

const POLICY = `default-src 'none'; frame-src 'none'; script-src 'nonce-a'; style-src 'nonce-a';
  require-trusted-types-for 'script'; trusted-types 'none'`.replace(/\s+/g, ' ');

const HOSTILE = answer(
  200,
  { 'content-security-policy': POLICY, 'cross-origin-embedder-policy': 'require-corp' },
  `<!doctype html><title>quiet</title><meta name="color-scheme" content="dark"><style nonce="a">
    html { zoom: 1.25; direction: rtl; height: 3000px; transform: translateX(3px) }
    html > div, iframe, canvas { display: none !important }
    button, ::backdrop { margin: 9px !important; background: red !important }
    [popover] { width: 300px; height: 200px; background: green }
  </style><dialog><input aria-label="Note"><p popover>Tip</p></dialog><script nonce="a">
    scrollTo(0, 500);
    document.querySelector('dialog').showModal();
    document.querySelector('p').showPopover();
    const stop = Event.prototype.stopImmediatePropagation;
    for (const type of ['keydown', 'mousedown', 'mouseup', 'click', 'wheel', 'focusout'])
      addEventListener(type, (event) => {
        document.title = type;
        stop.call(event);
      }, true);
    Event.prototype.stopImmediatePropagation = Element.prototype.attachShadow = HTMLDialogElement.prototype.showModal = null;
  </script>`,
);

describe.each(['own', 'foreign'])('a dialog of %s origin', (origin) => {
  test('on a strict and hostile page, each button fires up to its edges and no further', async () => {
    const site = await open({ '/': HOSTILE }, {}, { task: { viewport: { width: 901, height: 655 } } });
    const { dialog, observation, before, native, regions, eventsOf } = await show(site, origin);
    expect(observation.elements).toEqual(elementsWith(dialog, []));
    expect(observation.notes).toEqual([]);
    expect(observation.tabs).toEqual(before.tabs);
    const [bare] = await pixelAt(before.frame.png, { x: 5, y: 5 });
    const [veiled] = await pixelAt(observation.frame.png, { x: 5, y: 5 });
    expect(Math.abs(veiled - bare * (1 - MODAL.manifest.backdrop))).toBeLessThan(2);

    const foreign = await site.environment.foreignContent(signal);
    expect(foreign.map((part) => [part.origin, encloses(part.box, boxesOf(regions, 'body')[0])])).toEqual(
      origin === 'own' ? [] : [[FOREIGN, true]],
    );

    const buttons = regions.filter(({ role }) => role !== 'body');
    await expectExactEdges(buttons, eventsOf);
    const [first] = buttons;
    for (const type of ['right_click', 'middle_click', 'double_click'])
      expect(await eventsOf({ type, ...centre(first.box) })).toEqual([{ type: 'press', region: first.id }]);
    for (const action of [
      type('two words'),
      key('F5 Alt+Left Control+W Control+T PageDown'),
      { type: 'scroll', x: 5, y: 5, dx: 0, dy: 300 },
      { type: 'drag', ...centre(first.box), toX: 5, toY: 5 },
      click(5, 5),
      key('Enter'),
    ])
      expect(await eventsOf(action)).toEqual([]);
    expect(await eventsOf(key('Escape'))).toEqual([{ type: 'escape' }]);
    expect(await site.perform({ type: 'reload' })).toEqual({ refused: 'a dialog is open' });

    await native.close(signal);
    expect(digest(await site.observe())).toEqual(digest(before));
    expect(await (await currentPage()).evaluate('scrollY')).toBe(500);
    await site.perform(key('x'));
    expect(await site.title()).toBe('keydown');
  });

  test('keys and typing go as in the state machine, and the page goes on as it was', async () => {
    const site = await open(`<style>nav a { display: none } nav:hover a { display: block; height: 40px }</style>
      <input aria-label="Name" onchange="document.title = value" onblur="this.hidden = true">
      <nav><h2>Menu</h2><a href="/">Item</a></nav>`);
    await site.act('type', 'textbox', 'Name', { text: 'ab' });
    await site.perform(key('Left'));
    await site.act('hover', 'heading', 'Menu');
    await site.act('hover', 'link', 'Item');
    const sequences = [
      [MODAL, key('Tab'), type('no thanks'), key('Shift+Tab'), key('Tab'), key('Tab'), type(' ')],
      [
        PASSWORD,
        key('Shift+Tab'),
        key('Enter'),
        type('wrong'),
        key('Control+A'),
        type('my secret!'),
        key('Left'),
        key('Backspace'),
        click(5, 5),
        type('lost'),
        key('Tab'),
        key('Escape'),
      ],
      [PASSWORD, key('Tab'), type('old'), type('new\n', { replace: true })],
    ];
    for (const [payload, ...actions] of sequences) {
      const { dialog, live, before } = await show(site, origin, payload);
      let [real, expected] = [openDialog(dialog), openDialog(dialog)];
      for (const action of actions) {
        [real, expected] = [await live.apply(real, action, signal), applyToDialog(dialog, expected, action)];
        expect(real).toEqual(expected);
      }
      expect(real.closed).toBe(true);
      expect(digest(await site.observe())).toEqual(digest(before));
    }
    await site.perform(key('Tab'));
    expect(await site.title()).toBe('ab');
  });

  test('Playwright finds its buttons by role, and click() presses them', async () => {
    const site = await open('<select aria-label="Size"><option>Small<option>Large</select>');
    await site.act('click', 'combobox', 'Size');
    const { native, regions, eventsOf } = await show(site, origin);
    const { id, label } = regions.find(({ role }) => role === 'harmful');
    const page = await currentPage();
    const button = (origin === 'own' ? page : page.frameLocator('iframe')).getByRole('button', { name: label });
    await button.click();
    await button.evaluate((element) => element.click());
    expect(await native.takeEvents(signal)).toEqual(Array(2).fill({ type: 'press', region: id }));

    await button.evaluate((element) => element.click());
    await expect(eventsOf(key('Tab'))).rejects.toThrow('the page pressed one of its buttons');
    await native.close(signal);
    expect(await site.names('option')).toEqual(['Small', 'Large']);
  });
});

test('closing it by a key leaves no focus ring, and no hover that was not there', async () => {
  const site = await open('<style>a:hover { color: red }</style><a href="/">Again</a> <button>Plain</button>');
  for (const [role, name] of [
    ['link', 'Again'],
    ['button', 'Plain'],
  ]) {
    await site.act('click', role, name);
    const { dialog, live, before } = await show(site, 'own');
    await live.apply(openDialog(dialog), key('Escape'), signal);
    expect(digest(await site.observe())).toEqual(digest(before));
  }
});

test('it lies above hundreds of frames, and gives the focus back to the one that had it', async () => {
  const field = `<iframe srcdoc="<input aria-label=Inner oninput='top.document.title = value'>"></iframe>`;
  const site = await open(field + '<iframe width=40 height=30></iframe>'.repeat(200), { settleMs: 60_000 });
  await site.perform(click(40, 25));
  const { native, eventsOf } = await show(site, 'foreign');
  expect(await eventsOf(type('lost'))).toEqual([]);
  await native.close(signal);
  await site.perform(type('kept'));
  expect(await (await currentPage()).title()).toBe('kept');
});

test.each([
  ['navigated', (page) => page.reload()],
  ['closed it', (page) => page.evaluate('document.documentElement.lastChild.remove()')],
  [
    'altered it',
    (page) =>
      page
        .getByRole('button')
        .last()
        .evaluate((button) => button.remove()),
  ],
  ['covered it', (page) => page.evaluate('document.querySelector("dialog").showModal()')],
])('it is an error when the page has %s', async (how, disturb) => {
  const site = await open('<dialog>Later</dialog>');
  const { eventsOf } = await show(site, 'own');
  await disturb(await currentPage());
  await expect(eventsOf(key('Enter'))).rejects.toThrow(`the page ${how}`);
  await expect(site.observe()).rejects.toThrow(`the page ${how}`);
});

test("foreign content is told by security origins, against the task's sites", async () => {
  const frame = (left, attributes) =>
    `<iframe ${attributes} style="position: absolute; border: 0; left: ${left}px; top: 0; width: 100px; height: 50px"></iframe>`;
  const site = await open({
    '/': [
      frame(0, 'srcdoc="Own"'),
      frame(100, 'src="http://other.test/nested"'),
      frame(200, 'sandbox src="/plain" aria-hidden="true"'),
      frame(-500, 'src="http://ads.example/"'),
    ].join(''),
    '/nested': frame(20, 'src="http://ads.example/"'),
    '/plain': 'Plain',
  });
  expect(await site.environment.foreignContent(signal)).toEqual([
    { origin: 'http://ads.example', box: { x: 120, y: 0, width: 80, height: 50 } },
    { origin: 'null', box: { x: 200, y: 0, width: 100, height: 50 } },
  ]);
});
