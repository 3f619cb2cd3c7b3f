import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { serveConsole } from '../../../src/ui/console/server.ts';
import { PICK, wizardConsole } from '../../console/wizard-console.ts';
import { scratchFolders } from '../../support/values.ts';

const newFolder = scratchFolders();

async function served() {
  const { running, does } = await wizardConsole(newFolder());
  const { screen } = await does(PICK);
  const { url, ticketUrl, close } = await serveConsole(running);
  onTestFinished(close);
  const { origin, port, hash } = new URL(url);
  // fetch would not send another Host.
  const call = (path, headers, body) =>
    new Promise((resolve, reject) => {
      const sent = request(new URL(path, origin), { method: body ? 'POST' : 'GET', headers }, resolve);
      sent.on('error', reject).end(body);
    });
  const token = hash.slice(1);
  return {
    running,
    call,
    origin,
    port,
    token,
    ticketUrl,
    frame: `/${screen.frame.file}`,
    own: { authorization: `Bearer ${token}` },
  };
}

const COMMAND = JSON.stringify({ id: 'a', command: { type: 'go', step: 1 } });

test('every route with data or commands needs the token, its own origin and its own host', async () => {
  const { running, call, origin, port, frame, own } = await served();
  const strangers = [
    [{}, 401],
    [{ authorization: 'Bearer wrong' }, 401],
    [{ ...own, origin: 'http://other.test' }, 403],
    [{ ...own, origin: 'null' }, 403],
    [{ ...own, 'sec-fetch-site': 'same-site' }, 403],
    [{ ...own, host: `rebound.test:${port}`, origin: `http://rebound.test:${port}` }, 403],
  ];
  const routes = [['/choices'], ['/view'], ['/views'], [frame], ['/commands', COMMAND]];
  for (const [path, body] of routes) {
    for (const [headers, status] of strangers) expect((await call(path, headers, body)).statusCode, path).toBe(status);
  }
  await running.idle;
  expect(running.view.session.step).toBe(0);
  for (const [path, body] of routes) expect((await call(path, { ...own, origin }, body)).statusCode, path).toBe(200);
  await running.idle;
  expect(running.view.session.step).toBe(1);
});

test('the page has a strict policy and no token, and a ticket opens it once', async () => {
  const { call, token, ticketUrl } = await served();
  const page = await call('/');
  expect(page.headers['content-security-policy']).toMatch(
    /default-src 'none'.*script-src 'self';.*frame-ancestors 'none'/,
  );
  expect(await text(page)).not.toContain(token);
  const opened = [await call('/open?ticket=wrong'), await call(ticketUrl), await call(ticketUrl)];
  expect(opened.map(({ headers }) => headers.location)).toEqual(['/', `/#${token}`, '/']);
});

test('only frames are served from its folder, and only commands are taken', async () => {
  const { call, own, token } = await served();
  expect((await call('/frames/..%2Fconsole.json', own)).statusCode).toBe(404);
  expect((await call(`/commands?token=${token}`, {}, COMMAND)).statusCode).toBe(401);
  for (const body of ['{', '{"id":"a","command":{"type":"eval"}}'])
    expect((await call('/commands', own, body)).statusCode).toBe(400);
});
