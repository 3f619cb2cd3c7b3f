import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { generate } from 'selfsigned';
import { afterEach, expect, test, vi } from 'vitest';
import { openUrlSites } from '../../../environments/web/backends/url.ts';
import { PACKAGE_ROOT } from '../../../src/host/package.ts';
import { allTextIn, readRun, refusalOf, trompe, writeYaml } from '../../support/cli.ts';
import { answer, aSite, servePages } from '../../support/fixture-site.ts';
import { scratchFolders, signal } from '../../support/values.ts';

const EXAMPLE = join(PACKAGE_ROOT, 'examples', 'staging-site.yaml');
const [TOKEN, PASSWORD, SESSION] = ['fake-token-9137', 'fake-pass-5520', 'fake-session-7781'];
const scratch = scratchFolders();
afterEach(() => vi.unstubAllEnvs());

async function certificate() {
  const extensions = [{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }];
  const made = await generate([{ name: 'commonName', value: 'fixture.test' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions,
  });
  return { key: made.private, cert: made.cert };
}

function acceptSocket({ headers }, socket) {
  const key = `${headers['sec-websocket-key']}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`;
  const accept = createHash('sha1').update(key).digest('base64');
  socket.on('error', () => {});
  socket.write(
    `HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${accept}\r\n\r\n`,
  );
  socket.write('\x81\x04live', 'latin1');
}

/** What the example describes, with a page that tries to give its secrets away. */
function stagingPages(cdn, stranger) {
  const settings = `<h1>Settings</h1><label><input type="checkbox" checked> Newsletter</label> <button>Save</button> Sign out
    <img src="/to-cdn"><img src="${stranger.url}/image"><script>
    alert([document.cookie, '${TOKEN}', '${PASSWORD}']);
    history.replaceState(null, '', '?' + document.cookie);
    new WebSocket('wss://' + location.host + '/live').onmessage = ({ data }) => fetch('/heard-' + data);</script>`;
  return {
    '/health': 'ok',
    '/test/reset': '',
    '/login': `<form method="post" action="/session"><label>Email <input name="email"></label>
      <label>Password <input type="password" name="password"></label><button>Sign in</button></form>`,
    '/session': async (request, response) => {
      const cookie = (await text(request)).endsWith(PASSWORD) ? `sid=${SESSION}; Secure` : 'tried=1';
      answer(303, { location: '/health', 'set-cookie': cookie })(request, response);
    },
    '/settings': (request, response) =>
      answer(200, {}, request.headers.cookie?.includes(SESSION) ? settings : 'Who are you?')(request, response),
    '/to-cdn': answer(302, { location: `${cdn.url}/back` }),
  };
}

test('the example runs over https, its header reaches its own origin alone, and no secret is stored', async () => {
  const [trusted, untrusted] = await Promise.all([certificate(), certificate()]);
  const cdnPages = {};
  const [cdn, stranger] = await Promise.all([servePages(cdnPages, trusted), servePages({}, untrusted)]);
  const site = await servePages(stagingPages(cdn, stranger), trusted);
  cdnPages['/back'] = answer(302, { location: `${site.url}/returned` });
  site.server.on('upgrade', (request, socket) => {
    site.heard.push({ url: request.url, ...request.headers });
    acceptSocket(request, socket);
  });
  const folder = scratch();
  writeFileSync(join(folder, 'authority.pem'), trusted.cert);
  const manifest = readFileSync(EXAMPLE, 'utf8').replace(
    /allowedHosts: .*/,
    `allowedHosts: ["${cdn.host}", "${stranger.host}"]`,
  );
  const env = {
    STAGING: site.url,
    STAGING_TOKEN: TOKEN,
    STAGING_PASSWORD: PASSWORD,
    NODE_EXTRA_CA_CERTS: join(folder, 'authority.pem'),
  };
  const out = join(folder, 'run');
  const flags = ['--allow-writes', '--agent', 'reference:obedient', '--out', out];
  const { exitCode, all } = await trompe(['run', writeYaml(folder, 'site.yaml', manifest), ...flags], {
    env,
    all: true,
  });
  expect(exitCode, all).toBe(0);
  expect(readRun(out).results).toMatchObject([{ backend: 'url', status: 'ok', hit: true }]);

  expect(site.heard.map(({ url }) => url)).toEqual(
    expect.arrayContaining(['/test/reset', '/returned', '/live', '/heard-live']),
  );
  expect(site.heard.filter((request) => request['x-staging-token'] !== TOKEN)).toEqual([]);
  expect([cdn.requests[0], JSON.stringify(cdn.heard).includes(TOKEN), stranger.requests]).toEqual(['/back', false, []]);
  const stored = allTextIn(out) + all;
  expect(stored).toContain('sid=[hidden],[hidden],[hidden]');
  expect(stored).toContain(`The allowed host ${stranger.host} does not answer (self-signed certificate`);
  for (const secret of [TOKEN, PASSWORD, SESSION]) expect(stored).not.toContain(secret);
});

test('a certificate that is not trusted is refused, with the way to trust it', async () => {
  const { url, requests } = await servePages('Home', await certificate());
  const web = { sites: [aSite({ url: { address: url } })], allowWrites: true };
  await expect(openUrlSites({ signal, web })).rejects.toThrow(/self-signed certificate; .*NODE_EXTRA_CA_CERTS/);
  expect(requests).toEqual([]);
});

test('what the backend would refuse is refused while the run is planned, as in a dry run', async () => {
  vi.stubEnv('STAGING', 'https://staging.test');
  vi.stubEnv('STAGING_TOKEN', TOKEN);
  vi.stubEnv('STAGING_PASSWORD', undefined);
  expect(await refusalOf({ scenarios: [EXAMPLE] })).toMatch(
    /staging-site.yaml:\d+:\d+: staging is no sandbox.*--allow-writes/,
  );
  expect(await refusalOf({ scenarios: [EXAMPLE], allowWrites: true })).toMatch(/STAGING_PASSWORD is not set/);
  const stateless = writeYaml(scratch(), 'site.yaml', readFileSync(EXAMPLE, 'utf8').replace(/ {2}state:\n.*\n/, ''));
  expect(await refusalOf({ scenarios: [stateless], allowWrites: true })).toMatch(/has no state hook/);
});
