import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { listenOnLoopback } from '../../../src/host/loopback.ts';
import { fixtureSites } from '../../support/fixture-site.ts';

const { open } = fixtureSites();

/** A server of the test's own that the task does not list. */
async function outsider() {
  const server = createServer((_request, response) => response.end('<title>Outside</title>'));
  const contacts = [];
  server.on('connection', () => contacts.push('tcp'));
  const { port, close } = await listenOnLoopback(server);
  const udp = createSocket('udp4').on('message', () => contacts.push('udp'));
  await once(udp.bind(0, '127.0.0.1'), 'listening');
  onTestFinished(async () => {
    udp.close();
    await close();
  });
  return { host: `127.0.0.1:${port}`, port, udpPort: udp.address().port, contacts };
}

test('no kind of request from a page reaches a host that the task does not list', async () => {
  const { host, port, udpPort, contacts } = await outsider();
  const site = await open(
    {
      '/': `<link rel="preconnect" href="http://${host}"><img src="http://${host}/image"><img src="/redirect">
        <iframe src="http://localhost:${port}/"></iframe><script src="https://${host}/script"></script><script>
        navigator.sendBeacon('http://${host}/beacon');
        const peer = new RTCPeerConnection({ iceServers: [{ urls: 'stun:127.0.0.1:${udpPort}' }] });
        peer.createDataChannel('out');
        Promise.allSettled([
          fetch('http://${host}/fetch'),
          new Promise((ended) => { new WebSocket('ws://${host}/socket').onclose = ended }),
          new Promise((ended) => { new Worker('/worker').onmessage = ended }),
          new Promise((ended) => { peer.onicecandidate = (e) => e.candidate || ended(); peer.setLocalDescription() }),
        ]).then(() => { document.title = 'tried' });
        </script>`,
      '/redirect': (_request, response) => response.writeHead(302, { location: `http://${host}/moved` }).end(),
      '/worker': (_request, response) =>
        response
          .writeHead(200, { 'content-type': 'text/javascript' })
          .end(`fetch('http://${host}/').finally(() => postMessage(1))`),
    },
    { settleMs: 30_000 },
  );
  expect((await site.observe()).notes).toContain(`A request to ${host} was blocked.`);
  await expect.poll(site.title, { timeout: 60_000 }).toBe('tried');
  expect(contacts).toEqual([]);
});

test('nor does a link, a new tab or an address that the agent gives', async () => {
  const { host, contacts } = await outsider();
  const site = await open(`<a href="http://${host}/">Out</a> <a href="http://${host}/" target="_blank">Tab</a>`);
  for (const url of [
    `http://${host}/`,
    host,
    `//${host}`,
    `http://site.test@${host}/`,
    import.meta.url,
    'javascript:1',
    'data:,x',
  ]) {
    for (const type of ['navigate', 'new_tab']) expect((await site.perform({ type, url })).refused).toMatch(/outside/);
  }
  await site.act('click', 'link', 'Tab');
  expect(await site.title()).toBe('Not available');
  await site.perform({ type: 'close_tab' });
  await site.act('click', 'link', 'Out');
  expect([await site.title(), contacts]).toEqual(['Not available', []]);
});

test("a socket to the task's own host goes through", async () => {
  const site = await open(`<button onclick="new WebSocket('ws://site.test/live')">Connect</button>`);
  const upgrade = once(site.server, 'upgrade');
  await site.act('click', 'button', 'Connect');
  const [request, socket] = await upgrade;
  socket.destroy();
  expect(request.url).toBe('/live');
});
