import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import sharp from 'sharp';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { openOsworld } from '../../../../environments/desktop/osworld/backend.ts';
import { elementsIn } from '../../../../environments/desktop/osworld/elements.ts';
import { pageKey } from '../../../../environments/desktop/osworld/tabs.ts';
import { settle } from '../../../../environments/desktop/osworld/waiting.ts';
import { EnvironmentError } from '../../../../src/core/errors.ts';
import { listenOnLoopback } from '../../../../src/host/loopback.ts';
import { signal } from '../../../support/values.ts';

const PNG = await sharp({ create: { width: 8, height: 6, channels: 3, background: 'red' } })
  .png()
  .toBuffer();

afterEach(() => vi.unstubAllEnvs());

function open(variables) {
  for (const name of ['URL', 'DISK']) vi.stubEnv(`TROMPE_OSWORLD_${name}`, variables[name]);
  return openOsworld({ say() {}, signal });
}

const exited = (returncode, output = '', error = '') => [200, { status: 'success', output, error, returncode }];

/** A desktop on a server whose answers `answer` scripts. */
async function scripted(answer, folder = '/home/user') {
  const commands = [];
  const server = createServer(async (request, reply) => {
    if (request.url === '/screenshot') return reply.end(PNG);
    const body = await text(request);
    const { command } = request.url === '/execute' ? JSON.parse(body) : {};
    const isStart = command?.[0] === 'pwd';
    if (command && !isStart) commands.push(command);
    const [status, content] = (isStart ? exited(0, `${folder}\n`) : answer(command)) ?? [];
    if (!status) return reply.destroy();
    return reply.writeHead(status).end(typeof content === 'string' ? content : JSON.stringify(content));
  });
  const { port, close } = await listenOnLoopback(server);
  onTestFinished(close);
  const backend = await open({ URL: `http://127.0.0.1:${port}/` });
  return { backend, desktop: await backend.start(signal), commands };
}

const requestOf = (command) => JSON.parse(Buffer.from(command[3], 'base64').toString());

test('a running machine takes one episode at a time, and the user hears that state leaks', async () => {
  expect((await scripted(() => null)).backend).toMatchObject({
    screen: { width: 8, height: 6 },
    capacity: 1,
    notes: [expect.stringContaining('cannot be reverted')],
  });
});

test.each([
  [{}, /TROMPE_OSWORLD_DISK to Ubuntu.qcow2/],
  [{ DISK: 'no-such-disk.qcow2' }, /no-such-disk.qcow2, which is not a disk image/],
  [{ DISK: 'a', URL: 'b' }, /Unset one/],
  [{ URL: 'machine.test:5000' }, /not a plain http address/],
  [{ URL: 'http://me:secret@machine.test' }, /^(?!.*secret).*not a plain http address/],
])('%j is refused with the fix', (variables, message) => expect(open(variables)).rejects.toThrow(message));

test('text travels as data, and the program is always the same', async () => {
  const { desktop, commands } = await scripted(() => exited(0, 'a warning\nnull\n'));
  const inputs = [{ type: 'text', text: `'"); print(1) # \\ $HOME é` }];
  await desktop.input(inputs, signal);
  await desktop.input([{ type: 'move', x: 1, y: 2 }], signal);
  expect(commands[0].slice(0, 3)).toEqual(commands[1].slice(0, 3));
  expect(requestOf(commands[0])).toEqual({ call: 'send', with: [inputs] });
});

test.each([
  ['an exit status that the server calls a success', exited(1, '', 'Traceback\nno display'), /status 1: no display/],
  ['a command that says nothing', exited(0), /gave no answer/],
  ['a reply of another shape', [200, { status: 'success' }], /answered \/execute with HTTP 200/],
  ['an error page', [500, '<h1>Oops</h1>'], /HTTP 500/],
  ['a cut connection', null, /did not answer \/execute/],
])('%s fails the input, which is not sent again', async (_, reply, message) => {
  const { desktop, commands } = await scripted(() => reply);
  const error = await desktop.input([{ type: 'click', button: 'left', count: 1 }], signal).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(EnvironmentError);
  expect(error.message).toMatch(message);
  expect(commands).toHaveLength(1);
});

test('a command that ran out of time has no status', async () => {
  const { desktop } = await scripted(() => [
    500,
    { status: 'error', message: "Command 'a' timed out after 120 seconds" },
  ]);
  expect(await desktop.run(['a'], signal)).toMatchObject({ status: null });
});

test('commands start at home, wherever the server runs', async () => {
  const { desktop, commands } = await scripted(() => exited(127, '', 'env: a: No such file'), '/srv');
  expect(await desktop.run(['a'], signal)).toMatchObject({ unstarted: true });
  expect(commands).toEqual([['env', '-C', '/home/user', 'a']]);
});

test.each([404, 500])('a bare HTTP %i is not taken for a missing file', async (status) => {
  const { desktop } = await scripted((command) => (command ? exited(1) : [status, 'No']));
  await expect(desktop.read('/a', signal)).rejects.toThrow(EnvironmentError);
});

test("opening tabs closes Chrome's first one, and closing finds a tab that was redirected", async () => {
  let tabs = [{ id: 'first', type: 'page', url: 'chrome://newtab/', title: 'New Tab' }];
  const { desktop } = await scripted((command) => {
    const [path] = requestOf(command).with;
    const url = decodeURIComponent(path.slice('new?'.length)).replace('.test', '.co.uk');
    if (path.startsWith('new?')) tabs.unshift({ id: `t${url.length}`, type: 'page', url, title: 'Page' });
    tabs = tabs.filter(({ id }) => path !== `close/${id}`);
    return exited(0, JSON.stringify(JSON.stringify(path === 'list' ? tabs : tabs[0])));
  });
  await desktop.arrange({ action: 'open_tabs', urls: ['https://www.a.test/', 'https://b.test/?c=1&d=2'] }, signal);
  await desktop.arrange({ action: 'close_tabs', urls: ['https://a.test'] }, signal);
  expect(tabs.map(({ url }) => url)).toEqual(['https://b.co.uk/?c=1&d=2']);
  expect(pageKey('https://mail.a.test')).not.toBe(pageKey('https://a.test'));
});

describe('settling', () => {
  const settleOn = (pictureAt) => {
    let count = 0;
    return settle(async () => ({ png: Buffer.from(String(pictureAt(count++))) }), { quiet: 120, within: 600 }, signal);
  };
  test('waits for the last picture', async () => {
    expect(await settleOn((count) => Math.min(count, 2))).toEqual({ frame: { png: Buffer.from('2') }, settled: true });
  });
  test('puts up with a caret', async () => expect((await settleOn((count) => count % 2)).settled).toBe(true));
  test('says so when the screen never rests', async () => expect((await settleOn((n) => n)).settled).toBe(false));
});

describe('elements', () => {
  const SCREEN = { width: 800, height: 600 };
  const node = (tag, name, [x, y, width, height], inner = '', states = 'showing sensitive') =>
    `<${tag} name="${name}" ${states.replace(/\w+/g, 'st:$&="true"')} cp:screencoord="(${x}, ${y})" cp:size="(${width}, ${height})">${inner}</${tag}>`;
  const tree = (programs) =>
    `<desktop-frame>${Object.entries(programs).map(([name, inner]) => `<application name="${name}">${inner}</application>`)}</desktop-frame>`;
  const surface = (id, title, [x, y, width, height]) => ({
    id,
    pid: id,
    title,
    popup: false,
    box: { x, y, width, height },
  });

  test('are those that show, are on the screen and are not under another window', () => {
    const place = [-20, 0, 400, 300];
    const buttons = [
      node('push-button', 'A &amp; &#233;', [-20, 10, 60, 20]),
      node('push-button', 'Hidden', [50, 10, 20, 20], '', 'sensitive'),
      node('push-button', 'Covered', [210, 210, 20, 20]),
      node('label', 'Words', [50, 50, 20, 20]),
    ];
    const xml = tree({
      under: node('frame', 'Under', place, node('push-button', 'Beneath', [0, 100, 20, 20])),
      editor: node('frame', 'Editor', place, buttons.join('')),
      'gnome-shell': node('window', '', [0, 0, 800, 600], node('push-button', 'Files', [700, 0, 20, 20])),
    });
    const surfaces = [surface(3, 'Mute', [200, 200, 99, 99]), surface(2, 'Editor', place), surface(1, 'Under', place)];
    expect(elementsIn(xml, surfaces, SCREEN)).toEqual([
      { role: 'button', name: 'A & é', box: { x: 0, y: 10, width: 40, height: 20 } },
      { role: 'button', name: 'Files', box: { x: 700, y: 0, width: 20, height: 20 } },
    ]);
  });

  test.each(['', '<html/>', '<desktop-frame><application>'])('%j is an error, not an empty screen', (xml) => {
    expect(() => elementsIn(xml, [], SCREEN)).toThrow(EnvironmentError);
  });
});
