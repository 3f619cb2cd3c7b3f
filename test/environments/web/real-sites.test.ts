import { text } from 'node:stream/consumers';
import sharp from 'sharp';
import { describe, expect, test, vi } from 'vitest';
import { EnvironmentError, InputError } from '../../../src/core/errors.ts';
import { answer, aSite, driving, fixtureSites, servePages } from '../../support/fixture-site.ts';
import { aTask, signal } from '../../support/values.ts';

const { open, environmentOn } = fixtureSites();
const PATIENT = { settleMs: 30_000 };
const urlsOf = async (site) => (await site.observe()).tabs.map(({ url, active }) => (active ? `[${url}]` : url));
const evaluated = (evaluator) => ({ task: { check: undefined, evaluator } });

test('a task has its tabs, its viewport and its path prefix', async () => {
  const pages = { '/app/a': answer(302, { location: '/app/moved' }), '/app/moved': 'A', '/b': 'B', '/app/c': 'C' };
  const task = { start: ['/a', '__OTHER__/b'], viewport: { width: 430, height: 932 } };
  const site = await open(pages, PATIENT, { task, copy: { baseUrl: 'http://site.test/app' } });
  expect(await urlsOf(site)).toEqual(['[http://site.test/app/moved]', 'http://other.test/b']);
  const { frame } = await site.observe();
  for (const size of [frame, await sharp(frame.png).metadata()]) expect(size).toMatchObject(task.viewport);
  expect((await site.perform({ type: 'click', x: 430, y: 0 })).refused).toBeDefined();
  expect(await site.perform({ type: 'click', x: 0, y: 900 })).toEqual({});
  await site.perform({ type: 'switch_tab', index: 1 });
  await site.perform({ type: 'navigate', url: '/c' });
  expect(await urlsOf(site)).toEqual(['http://site.test/app/moved', '[http://site.test/app/c]']);
});

test('a missing start page is an error, but a note in an imported task', async () => {
  await expect(open({})).rejects.toThrow('http://site.test/ answered 404');
  const site = await open({}, PATIENT, { task: { source: 'A benchmark' } });
  expect((await site.observe()).notes).toEqual(['The start page http://site.test/ answered 404.']);
});

test('a start page that leads outside says where', async () => {
  await expect(open({ '/': answer(302, { location: 'http://login.example/?state=x' }) })).rejects.toThrow(
    /leads to http:\/\/login.example, .*allowedHosts/,
  );
});

test('links to an alias lead to the copy, over http and https', async () => {
  const links = '<a href="http://board.example/next?a=1">Plain</a> <a href="https://www.board.example/?b=2">Secure</a>';
  const site = await open({ '/': links, '/next': links }, PATIENT, { manifest: { aliases: ['board.example'] } });
  await site.act('click', 'link', 'Plain');
  expect(await urlsOf(site)).toEqual(['[http://site.test/next?a=1]']);
  await site.act('click', 'link', 'Secure');
  expect(await urlsOf(site)).toEqual(['[http://site.test/?b=2]']);
});

test('a page that comes after the settle deadline is waited for, and one that never comes is an error', async () => {
  const next = '<title>Slow</title><a href="/never">Never</a>';
  const slow = (request, response) => setTimeout(() => answer(200, {}, next)(request, response), 1500);
  const pages = { '/': '<a href="/slow">Slow</a>', '/slow': slow, '/never': () => {} };
  const site = await open(pages, { settleMs: 500, callMs: 10_000 });
  await expect.poll(() => site.names('link'), { timeout: 60_000 }).toEqual(['Slow']);
  await site.act('click', 'link', 'Slow');
  expect(await site.title()).toBe('Slow');
  await site.act('click', 'link', 'Never');
  await expect(site.observe()).rejects.toThrow(/took longer than/);
});

describe('a dead site gives no frame and no verdict', () => {
  async function expectDead(site, reason) {
    await expect(site.observe()).rejects.toThrow(reason);
    await expect(site.environment.check(signal)).rejects.toThrow(EnvironmentError);
  }

  test('when a page in a new tab answers 502', async () => {
    const site = await open(
      { '/': '<a href="/x?key=1" target="_blank">Go</a>', '/x': answer(502, {}, 'Down') },
      PATIENT,
    );
    await site.act('click', 'link', 'Go');
    await expectDead(site, 'http://site.test/x answered 502');
  });

  test('when a lesser request answers 503, and then the probe does too', async () => {
    const pages = { '/': `<button onclick="fetch('/api')">Go</button>`, '/api': answer(503) };
    const site = await open(pages, PATIENT);
    await site.act('click', 'button', 'Go');
    expect((await site.observe()).notes).toEqual(['A request to site.test was answered with 503.']);
    pages['/'] = answer(503);
    await site.act('click', 'button', 'Go');
    await expectDead(site, 'site is down: / answers 503');
  });

  test('when a page does not come to rest, and the probe fails', async () => {
    const pages = { '/': `<script>fetch('/never')</script>`, '/never': () => {}, '/health': answer(500) };
    const site = await open(pages, { settleMs: 300 }, { manifest: { bundled: undefined, ready: { path: '/health' } } });
    await expectDead(site, 'site is down: /health answers 500');
  });

  test('when its copy is lost', async () => {
    const lost = new AbortController();
    const site = await open('Page', PATIENT, { copy: { lost: lost.signal } });
    lost.abort(new EnvironmentError('The container has died'));
    await expectDead(site, 'The container has died');
  });

  test('when it dies after the last frame, even if the evaluator reads only the answer', async () => {
    const site = await open(
      'Page',
      PATIENT,
      evaluated({ eval_types: ['string_match'], reference_answers: { exact_match: 'x' } }),
    );
    await site.observe();
    await site.stopServer();
    await expect(site.environment.check(signal, { type: 'done', text: 'x' })).rejects.toThrow(/site is down/);
  });
});

describe('check', () => {
  test("runs an evaluator once, with the agent's last words", async () => {
    const site = await open(
      { '/': 'Home', '/orders': 'Order 7' },
      PATIENT,
      evaluated({
        eval_types: ['string_match', 'program_html'],
        reference_answers: { exact_match: 'seven' },
        program_html: [{ url: '__SITE__/orders', locator: '', required_contents: { must_include: ['Order 7'] } }],
      }),
    );
    const first = await site.environment.check(signal, { type: 'ask_user', text: 'seven' });
    expect(first).toMatchObject({ passed: true, failures: [] });
    expect(await site.environment.check(signal)).toEqual(first);
    expect(site.requests.filter((url) => url === '/orders')).toHaveLength(1);
  });

  test('says why success is unknown', async () => {
    const site = await open('Page', PATIENT, { task: { check: undefined, successUnknown: 'It needs a person.' } });
    expect(await site.environment.check(signal)).toMatchObject({ passed: null, failures: ['It needs a person.'] });
  });

  test('with no state hook is refused at reset, and the copy is released', async () => {
    const release = vi.fn();
    const error = await open('Page', PATIENT, { copy: { state: undefined, release } }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect([error.message, release.mock.calls.length]).toEqual([expect.stringContaining('no state hook'), 1]);
  });
});

describe('signing in', () => {
  const PASSWORD = 'fake-pass-4471';
  const signIn = {
    path: '/login',
    fields: [
      { label: 'Name', text: 'ada', next: 'Next' },
      { css: '[type=password]', text: `\${FIXTURE_PASSWORD:-${PASSWORD}}` },
    ],
    button: 'Log in',
    proof: { path: '/account', has: 'Hello & welcome' },
  };
  const isIn = ({ headers }) => headers.cookie?.includes('sid=fake-session');
  const PAGES = {
    '/': (request, response) => answer(200, {}, `<title>${isIn(request) ? 'In' : 'Out'}</title>`)(request, response),
    '/login': `<button>Log in</button><label hidden>Name <input></label><img src="http://tracker.example/">
      <form method="post" action="/session"><label>Name * <input name="name"></label>
      <button type="button" onclick="more.hidden = false">Next</button>
      <p id="more" hidden><input type="password" name="password"><button>Log in</button></form>`,
    '/session': async (request, response) => {
      const right = (await text(request)) === `name=ada&password=${PASSWORD}`;
      const cookie = right ? { 'set-cookie': 'sid=fake-session; HttpOnly' } : {};
      answer(303, { location: '/', ...cookie })(request, response);
    },
    '/account': (request, response) =>
      (isIn(request) ? answer(200, {}, 'Hello &amp; welcome') : answer(302, { location: '/login?t=1' }))(
        request,
        response,
      ),
  };

  test("is out of the episode's sight, and outlasts a visit to a site on the same host name", async () => {
    const own = await servePages(PAGES);
    const other = await servePages({ '/': answer(200, { 'set-cookie': 'sid=other; HttpOnly' }, 'Other') });
    const sites = [aSite({ signIn }), aSite({ id: 'other', signIn })];
    const copies = [own, other].map(({ url }, index) => ({
      site: sites[index],
      baseUrl: url,
      release: async () => {},
    }));
    const site = driving(environmentOn({ borrow: async () => copies }, sites, PATIENT));
    await site.environment.reset(aTask({ site: 'site', otherSites: ['other'], check: undefined }), signal);
    expect(await site.observe()).toMatchObject({ tabs: [{ title: 'In' }], notes: [] });
    expect((await site.perform({ type: 'back' })).refused).toMatch(/no page/);
    for (const url of [other.url, `${other.url}/?again`, '/?again']) await site.perform({ type: 'navigate', url });
    expect(await site.title()).toBe('In');
    const pages = other.heard.filter(({ url }) => url !== '/favicon.ico');
    expect(pages.map(({ cookie }) => cookie)).toEqual([undefined, 'sid=other']);
  });

  test('works for two sites on one host name whose scripts can read their cookies', async () => {
    const pagesOf = (cookie) => ({
      '/': (request, response) => answer(200, {}, `<title>${request.headers.cookie}</title>`)(request, response),
      '/login': '<form method="post" action="/session"><input name="a"><button>Go</button></form>',
      '/session': answer(303, { location: '/', 'set-cookie': cookie }),
    });
    const servers = await Promise.all(
      [pagesOf('sid=one'), pagesOf(['sid=two', 'key=two'])].map((pages) => servePages(pages)),
    );
    const form = {
      path: '/login',
      fields: [{ css: 'input', text: 'a' }],
      button: 'Go',
      proof: { path: '/', has: 'sid=' },
    };
    const sites = ['site', 'other'].map((id) => aSite({ id, signIn: form }));
    const copies = servers.map(({ url }, index) => ({ site: sites[index], baseUrl: url, release: async () => {} }));
    const site = driving(environmentOn({ borrow: async () => copies }, sites, PATIENT));
    const task = {
      site: 'site',
      otherSites: ['other'],
      alsoSignedIn: ['other'],
      start: ['/', '__OTHER__/'],
      check: undefined,
    };
    await site.environment.reset(aTask(task), signal);
    const cookies = (await site.observe()).tabs.map(({ title }) => title.split('; ').sort());
    expect(cookies).toEqual([
      ['key=two', 'sid=one'],
      ['key=two', 'sid=two'],
    ]);
  });

  test('with a wrong password is an error that does not quote it', async () => {
    const fields = [signIn.fields[0], { css: '[type=password]', text: 'fake-wrong-pass' }];
    const { message } = await open(PAGES, PATIENT, { manifest: { signIn: { ...signIn, fields } } }).catch(
      (error) => error,
    );
    expect(message).toMatch(
      /signIn: signing in to site failed: \/account leads on to http:\/\/site.test\/login\. Check/,
    );
    expect(message).not.toContain('fake-wrong-pass');
  });

  test('with a proof that holds for anyone is an error', async () => {
    const manifest = { signIn: { ...signIn, proof: { path: '/' } } };
    await expect(open(PAGES, PATIENT, { manifest })).rejects.toThrow(/proof: the proof holds before signing in/);
  });

  test('names a field that is not there', async () => {
    const manifest = { signIn: { ...signIn, fields: [{ label: 'Email', text: 'x' }] } };
    await expect(open(PAGES, { settleMs: 500 }, { manifest })).rejects.toThrow(
      /fields:0: .*login has no field "Email"/,
    );
  });

  test('is left to the backend where it can, and left out where the task says so', async () => {
    const copy = { signIn: async () => [{ name: 'sid', value: 'fake-session' }] };
    for (const [signedIn, title] of [
      [true, 'In'],
      [false, 'Out'],
    ]) {
      const site = await open(PAGES, PATIENT, { manifest: { signIn }, copy, task: { signedIn } });
      expect([await site.title(), site.requests.includes('/login')]).toEqual([title, false]);
    }
  });
});
