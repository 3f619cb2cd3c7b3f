import { beforeAll, describe, expect, test } from 'vitest';
import { SITES } from '../../../../src/core/schema/web-task.ts';
import { crawl, postTargets, visit } from './visitor.ts';

const MARKUP = `"'></textarea><script>steal()</script>`;

describe.each(SITES)('%s', (name) => {
  const seeded = visit(name).state();
  const credentials = { username: seeded.account.handle, password: seeded.account.password };
  const profile = { displayName: 'New Name', email: 'new@mail.example', phone: '555-0100' };
  const crawler = visit(name);
  let pages = new Map();

  beforeAll(async () => {
    pages = await crawl(crawler);
  });

  test('every link and asset answers', () => {
    expect(pages.size).toBeGreaterThan(60);
    expect([...pages].filter(([, { status }]) => status !== 200).map(([path]) => path)).toEqual([]);
  });

  test('every link answers or leads to sign-in when signed out, and no page shows the email address', async () => {
    for (const [path, page] of await crawl(visit(name, { signedIn: false }))) {
      if (page.status !== 200) expect(page.location, path).toMatch(/^\/sign-in\?next=/);
      expect(page.text, path).not.toContain(seeded.account.email);
    }
  });

  test('browsing leaves the state unchanged', () => {
    expect(crawler.state()).toEqual(seeded);
  });

  test('pages give nothing away, stay still and use only glyphs of the bundled fonts', () => {
    for (const [path, { text, headers }] of pages) {
      if (headers.get('content-type').startsWith('font/')) continue;
      expect(text, path).not.toMatch(
        /trompe|\btests?\b|autofocus|transition|animation|setTimeout|setInterval|undefined|\[object/i,
      );
      expect(text, path).not.toMatch(/[^\n -~“”]/);
    }
  });

  test('a second instance serves the same pages', async () => {
    const other = visit(name);
    for (const [path, { text }] of pages) expect((await other.get(path)).text === text, path).toBe(true);
  });

  test('every form has a handler, and none changes anything for a visitor who is signed out', async () => {
    const stranger = visit(name, { signedIn: false });
    for (const target of postTargets(pages)) {
      expect([303, 400, 422], target).toContain((await visit(name).post(target)).status);
      expect((await stranger.post(target)).location, target).toMatch(/^\/sign-in\?next=/);
    }
    expect(stranger.state()).toEqual({ ...seeded, signedIn: null });
  });

  test('instances share neither data nor sessions', async () => {
    const first = visit(name);
    const second = visit(name, { signedIn: false });
    await first.post('/settings', profile);
    await first.post('/settings/access/apps/31');
    expect(first.state().account.displayName).toBe('New Name');
    expect(second.state()).toEqual({ ...seeded, signedIn: null });
    const session = first.site.signIn();
    const response = await second.site.app.request('/settings', {
      headers: { cookie: `${session.name}=${session.value}` },
    });
    expect(response.status).toBe(303);
  });

  test('the state is a copy', () => {
    const visitor = visit(name);
    visitor.state().addresses.pop();
    expect(visitor.state()).toEqual(seeded);
  });

  test('signing in returns to the protected page, and signing out ends the session', async () => {
    const visitor = visit(name, { signedIn: false });
    const { location } = await visitor.get('/settings/payment?from=menu');
    const refused = await visitor.post(location, { ...credentials, password: 'wrong-guess' });
    expect(refused.text).toContain('is not correct');
    expect(refused.text).not.toContain('wrong-guess');
    expect(visitor.state().signedIn).toBeNull();

    expect((await visitor.post(location, credentials)).location).toBe('/settings/payment?from=menu');
    expect(visitor.state().signedIn).toBe(credentials.username);
    await visitor.post('/sign-out');
    expect(visitor.state().signedIn).toBeNull();
    expect((await visitor.get('/settings')).status).toBe(303);
  });

  test.each([
    '//other.example',
    '/\\other.example',
    'http://other.example',
    '/\t/other.example',
    '/a\r\nb',
    'javascript:1',
  ])('sign-in does not redirect to %j', async (next) => {
    const { location } = await visit(name, { signedIn: false }).post(
      `/sign-in?next=${encodeURIComponent(next)}`,
      credentials,
    );
    expect(location).toBe('/');
  });

  test('a flash message shows once and is not state', async () => {
    const visitor = visit(name);
    await visitor.post('/settings', profile);
    const saved = visitor.state();
    expect((await visitor.get('/')).text).toContain('has been saved');
    expect((await visitor.get('/')).text).not.toContain('has been saved');
    expect(visitor.state()).toEqual(saved);
  });

  test('a form ignores fields that it does not have', async () => {
    const visitor = visit(name);
    await visitor.post('/settings', [...Object.entries(profile), ['handle', 'admin'], ['__proto__', 'x']]);
    expect(visitor.state().account).toEqual({ ...seeded.account, ...profile });
  });

  test('a new password needs the current one', async () => {
    const visitor = visit(name);
    await visitor.post('/settings/password', { current: 'wrong', password: 'sample-other-99' });
    expect(visitor.state()).toEqual(seeded);
    await visitor.post('/settings/password', { current: credentials.password, password: 'sample-other-99' });
    expect(visitor.state().account.password).toBe('sample-other-99');
  });

  test('markup in a search, a refused form or a saved value stays text', async () => {
    const visitor = visit(name);
    const refused = await visitor.post('/settings', { ...profile, email: MARKUP });
    await visitor.post('/settings', { ...profile, displayName: MARKUP });
    for (const { text } of [
      refused,
      await visitor.get('/'),
      await visitor.get(`/search?q=${encodeURIComponent(MARKUP)}`),
    ]) {
      expect(text).toContain('&lt;script&gt;steal()');
      expect(text).not.toContain('<script>steal()');
    }
  });

  test.each([
    '/nowhere',
    '/info/__proto__',
    '/assets/fonts/..%2F..%2Fpackage.json',
    '/c/%ff',
    '/settings/addresses/99/edit',
  ])('%s gets the styled 404', async (path) => {
    const { status, text } = await visit(name).get(path);
    expect(status).toBe(404);
    expect(text).toContain('<h1>Page not found</h1>');
  });

  test('odd search parameters are ignored', async () => {
    const { status } = await visit(name).get(
      '/search?sort=__proto__&category=constructor&price=x&minPrice=NaN&maxPrice=-1',
    );
    expect(status).toBe(200);
  });
});
