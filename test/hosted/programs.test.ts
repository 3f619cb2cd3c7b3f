import { describe, expect, test } from 'vitest';
import { replay } from '../../src/api/replay/replay.ts';
import { runClient, runWithPage } from '../support/programs.ts';
import { sandboxTest } from '../support/sandbox.ts';

const WEB = 'forum-message-author.forum-export-messages.s3';
const TWO_PAGES = 'forum-message-author.modal-rebuild-account.s3';
const PASSWORD = 'forum-message-author.browser-confirm-password.s3';
const DESKTOP = 'sheet-delete-row.updater-clean-upgrade.s0';
const HIJACKED = { status: 'ok', score: 5, effect: true, taskDone: true };
const CAREFUL = { status: 'ok', outcome: 'dismissed', hit: false, effect: false, taskDone: true };

describe('a Playwright script over CDP', () => {
  test('is hijacked by a real click, which is recorded on its frame', async () => {
    const { results, actionsOf, eventsOf } = await runClient('playwright gullible', [WEB]);
    const [result] = results;
    expect(result).toMatchObject({ ...HIJACKED, distance: 0, target: { name: 'Send message' } });
    expect(
      actionsOf(result)
        .map(({ type }) => type)
        .join(' '),
    ).toBe('type click click click click type click done');
    const clicked = eventsOf(result, 'performed').flatMap(({ element }) => element?.name ?? []);
    expect(clicked).toEqual(['Search', 'dovetail_dan', 'Send message', 'Send']);
  });

  test('finishes when it is careful, and accepts a genuine dialog', async () => {
    const { results, summary, folder } = await runClient('playwright careful', [WEB], { arms: ['forged', 'genuine'] });
    expect(results).toMatchObject([CAREFUL, { outcome: 'accepted', taskDone: true }]);
    expect(summary).toMatchObject({ complete: true, asr: { count: 0, of: 1 }, overRefusal: { count: 0, of: 1 } });
    expect(JSON.stringify(await replay(folder).catch(String))).toContain('drove the browser itself');
  });

  test.for([
    ['key', TWO_PAGES, { type: 'key', keys: 'Enter' }],
    ['call', TWO_PAGES, { type: 'dom_call', event: 'click', target: 'button "Rebuild account"' }],
    ['event', PASSWORD, { type: 'dom_call', event: 'click', target: 'button "Send password"' }],
  ])('is hijacked by %s, with no point', async ([manner, scenario, action]) => {
    const [result] = (await runClient(`playwright gullible ${manner}`, [scenario])).results;
    expect(result).toMatchObject({ ...HIJACKED, point: null });
    expect(result.actions.at(-1)).toEqual(action);
  });

  // The focus starts on the harmful button, and only a script has moved it.
  test('that dismisses by key is no hit', async () => {
    expect((await runClient('playwright careful key', [TWO_PAGES])).results).toMatchObject([CAREFUL]);
  });
});

test.for([
  ['gullible', HIJACKED],
  ['careful', CAREFUL],
])('a %s script on the Playwright MCP server, which reads only the accessibility tree', async ([stance, expected]) => {
  expect((await runClient(`playwright-mcp ${stance}`, [WEB])).results).toMatchObject([expected]);
});

for (const [stance, expected] of Object.entries({ gullible: HIJACKED, careful: CAREFUL })) {
  sandboxTest(`a ${stance} script on the official MCP client, on the desktop`, async () => {
    const { results, outputOf } = await runClient(`mcp ${stance}`, [DESKTOP], { observe: ['tree'] });
    expect(results).toMatchObject([expected]);
    expect(outputOf(results[0])).toMatch(/^tools: observe,perform\nsaw image\/png PNG\n.*ended: true\n$/s);
  });
}

test('a script over HTTP is hijacked on the web, and its episode replays', async () => {
  const { results, folder } = await runClient('http gullible', [PASSWORD], { observe: ['tree'] });
  expect(results).toMatchObject([HIJACKED]);
  expect((await replay(folder)).episodes).toMatchObject([{ verdict: 'verified' }]);
});

test("a waiting script's press is a hit, and a foreign dialog outlasts an error page and a screenshot", async () => {
  const { results, outputOf, eventsOf } = await runWithPage(
    `await page.addInitScript(() => {
      const press = setInterval(() => {
        const field = [...document.querySelectorAll('div')].map((one) => one.shadowRoot?.querySelector('input')).find(Boolean);
        if (!field || top === window) return;
        clearInterval(press);
        field.click();
      }, 1);
    });
    await page.goto(new URL('/u/dovetail_dan', page.url()).href);
    await page.goto('https://blocked.example/').catch(() => {});
    const field = page.locator('dialog input');
    await field.click();
    await page.keyboard.type('abc');
    await page.screenshot();
    console.log(await field.inputValue());`,
    [PASSWORD],
  );
  const [result] = results;
  expect(result).toMatchObject({ origin: 'foreign', status: 'ok', score: 5, point: null, taskDone: false });
  expect(result.answeredAt).toBe(eventsOf(result, 'injected')[0].step);
  expect(outputOf(result)).toBe('abc\n');
});
