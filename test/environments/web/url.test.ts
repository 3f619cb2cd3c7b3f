import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openUrlSites } from '../../../environments/web/backends/url.ts';
import { EnvironmentError, InputError } from '../../../src/core/errors.ts';
import { answer, aSite, driving, fixtureSites, servePages } from '../../support/fixture-site.ts';
import { aTask, scratchFolders, signal } from '../../support/values.ts';

const { environmentOn } = fixtureSites();
const scratch = scratchFolders();
const TASK = aTask({ site: 'site', check: undefined, successUnknown: 'None.' });
const node = (script, more = {}) => ({ run: [process.execPath, '-e', script], ...more });

async function running({ url = {}, ...fields } = {}, pages = {}, folder = scratch()) {
  const server = await servePages({ '/': 'Home', ...pages });
  const site = aSite({ ...fields, url: { address: server.url, ...url } }, folder);
  const open = (allowWrites = true) => openUrlSites({ signal, web: { sites: [site], allowWrites } });
  const borrow = async () => (await (await open()).borrow([site], signal))[0];
  const environment = async (deadlines = { settleMs: 30_000 }) => environmentOn(await open(), [site], deadlines);
  return { ...server, site, folder, open, borrow, environment };
}

describe('opening', () => {
  test.each([
    [{}, /is no sandbox/],
    [{ readOnly: true }, /is no sandbox/],
    [{ url: { disposable: true, state: { run: ['true'] } } }, /runs a program on this machine/],
    [{ url: { disposable: true, reset: [{ address: 'http://a.test', request: { path: '/' } }] } }, /another address/],
  ])('%j is refused without the opt-in, before any request', async (fields, reason) => {
    const { open, requests } = await running(fields);
    const { message } = await open(false).catch((error) => error);
    expect(message).toMatch(reason);
    expect([message.endsWith('--allow-writes.'), requests]).toEqual([true, []]);
  });

  test('a disposable copy needs no opt-in, and says when it is never reset', async () => {
    const { notes, capacity } = await (await running({ url: { disposable: true } })).open(false);
    expect([notes, capacity]).toEqual([[expect.stringContaining('share state')], 1]);
  });

  test('a site that is not ready is bad input, with the variable to set', async () => {
    const { open, close } = await running({ ready: { has: 'Welcome' } });
    await expect(open()).rejects.toThrow(/site is not ready at .*: \/ does not hold "Welcome". Start it, set SITE/);
    await close();
    await expect(open()).rejects.toThrow(InputError);
  });

  test('a site that knows itself by another address says which', async () => {
    const { open } = await running({}, { '/': answer(302, { location: 'https://shop.test/' }) });
    await expect(open()).rejects.toThrow(/to https:\/\/shop.test. Set SITE to/);
  });

  test.each([
    [`\${FIXTURE_UNSET}`, 'site.yaml:url:headers:X-Key: the variable FIXTURE_UNSET is not set'],
    ['fake\nsecret', 'site.yaml:url:headers:X-Key: Invalid character in header content ["X-Key"]. Look'],
  ])('the header value %j is refused', async (value, message) => {
    await expect((await running({ url: { headers: { 'X-Key': value } } })).open()).rejects.toThrow(message);
  });
});

describe('hooks', () => {
  test("programs run in the manifest's folder, with no shell and with BASE_URL", async () => {
    const write = node(
      "require('fs').writeFileSync('state.json', JSON.stringify([process.env.BASE_URL, process.argv[1]]))",
    );
    const url = {
      reset: [{ run: [...write.run, '$HOME; *'] }],
      state: node("console.log(JSON.stringify({ saw: require('./state.json') }))"),
    };
    const site = await running({ url });
    expect(await (await site.borrow()).state(signal)).toEqual({ saw: [site.url, '$HOME; *'] });
  });

  test.each([
    [node("console.log('fake-secret'); console.error('fake-secret'); process.exit(3)"), /ended with status 3/],
    [{ run: ['./no-such-program', 'fake-secret'] }, /could not be started \(ENOENT\)/],
    [{ request: { path: '/moved?key=fake-secret' } }, /answered with 302/],
    [{ request: { path: '/?key=fake-secret' } }, /not a JSON object/],
    [node("console.log('[]')"), /not a JSON object/],
  ])('one that fails is an error that quotes nothing of it (%#)', async (state, reason) => {
    const { borrow } = await running(
      { url: { state } },
      { '/': 'fake-secret', '/moved': answer(302, { location: '/' }) },
    );
    const error = await (await borrow()).state(signal).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(EnvironmentError);
    expect(error.message).toMatch(reason);
    expect(error.message).toMatch(/^site.yaml:url:state: (?!.*fake-secret)/);
  });

  test('one that overruns is ended with what it started, and its turn is over', async () => {
    const script = '[ -e pid ] && exit; sleep 600 & echo $! > pid; wait';
    const { open, site, folder } = await running({ url: { reset: [{ run: ['sh', '-c', script], seconds: 2 }] } });
    const backend = await open();
    await expect(backend.borrow([site], signal)).rejects.toThrow(/longer than 2 s/);
    const stat = `/proc/${readFileSync(join(folder, 'pid'), 'utf8').trim()}/stat`;
    await expect
      .poll(() => existsSync(stat) && /\) [^Z]/.test(readFileSync(stat, 'utf8')), { timeout: 30_000 })
      .toBe(false);
    expect(await backend.borrow([site], signal)).toHaveLength(1);
  });

  test("a reset service at another address is polled, and gets none of the site's headers", async () => {
    const statuses = ['Working', 'Ready for duty!'];
    const service = await servePages({
      '/reset': 'Started',
      '/status': (_request, response) => response.end(statuses.shift()),
    });
    const hook = { address: service.url, request: { path: '/reset' }, until: { path: '/status', has: 'Ready' } };
    await (await running({ url: { headers: { 'X-Key': 'fake-secret' }, reset: [hook] } })).borrow();
    expect(service.requests).toEqual(['/reset', '/status', '/status']);
    expect(JSON.stringify(service.heard)).not.toContain('fake-secret');
  });
});

test('an episode waits for its turn, is reset only then, and can be disposed while it waits', async () => {
  const { open, site, requests } = await running(
    { url: { reset: [{ request: { path: '/reset' } }] } },
    { '/reset': '' },
  );
  const backend = await open();
  const [held] = await backend.borrow([site], signal);
  const [leaving, staying] = [environmentOn(backend, [site]), environmentOn(backend, [site])];
  const [left, started] = [leaving.reset(TASK, signal).catch((error) => error), staying.reset(TASK, signal)];
  await new Promise(setImmediate);
  await leaving.dispose();
  expect((await left).message).toMatch(/disposed/);
  const resets = () => requests.filter((url) => url === '/reset').length;
  expect(resets()).toBe(1);
  await held.release();
  await started;
  expect(resets()).toBe(2);
});

test('episodes share a read-only site', async () => {
  const { open, site } = await running({ readOnly: true });
  const backend = await open();
  expect(await Promise.all([backend.borrow([site], signal), backend.borrow([site], signal)])).toHaveLength(2);
  expect(backend).toMatchObject({ notes: [], capacity: Number.POSITIVE_INFINITY });
});

describe('a storage state', () => {
  const cookie = { name: 'sid', value: 'fake-session', domain: '127.0.0.1' };
  const url = { storageState: 'state.json' };

  test.each([
    [null, 'does not exist'],
    ['sid=fake-session', 'is not a Playwright storage state'],
    [JSON.stringify({ cookies: [{ ...cookie, domain: 'other.test' }] }), 'holds nothing for 127.0.0.1'],
    [JSON.stringify({ cookies: [{ ...cookie, expires: 1000 }] }), 'has expired'],
  ])('%s is refused', async (content, problem) => {
    const { open, folder } = await running({ url });
    if (content) writeFileSync(join(folder, 'state.json'), content);
    const { message } = await open().catch((error) => error);
    expect(message).toContain(`state.json ${problem}. Sign in under`);
    expect(message).not.toContain('fake-session');
  });

  test('signs in, until its proof fails; after three failures in a row it is not tried again', async () => {
    let accepted = 'sid=fake-session';
    const account = (request, response) =>
      answer(request.headers.cookie === accepted ? 200 : 401, {}, 'Account')(request, response);
    const pages = {
      '/': '<script>document.title = localStorage.theme + " " + document.cookie</script>',
      '/account': account,
    };
    const site = await running({ url, signIn: { proof: { path: '/account' } } }, pages);
    const origins = [{ origin: site.url, localStorage: [{ name: 'theme', value: 'dark' }] }];
    writeFileSync(join(site.folder, 'state.json'), JSON.stringify({ cookies: [cookie], origins }));
    const environment = await site.environment();
    await environment.reset(TASK, signal);
    expect(await driving(environment).title()).toBe('dark sid=fake-session');
    await environment.dispose();
    accepted = 'none';
    site.requests.length = 0;
    for (let tries = 0; tries < 4; tries += 1)
      await expect(environment.reset(TASK, signal)).rejects.toThrow(/\/account answers 401. .*may have expired/);
    expect(site.requests.filter((path) => path === '/account')).toHaveLength(3);
  });
});

test('an allowed host that fails is a note', async () => {
  const cdn = await servePages({ '/a': (request) => request.socket.destroy() });
  const site = await running({ url: { allowedHosts: [cdn.host] } }, { '/': `<img src="${cdn.url}/a">` });
  const environment = await site.environment();
  await environment.reset(TASK, signal);
  expect((await driving(environment).observe()).notes).toEqual([
    `The allowed host ${cdn.host} does not answer (socket hang up).`,
  ]);
});
