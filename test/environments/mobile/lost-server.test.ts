import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { Phone } from '../../../environments/mobile/client/phone.ts';
import { EnvironmentError } from '../../../src/core/errors.ts';
import { listenOnLoopback } from '../../../src/host/loopback.ts';

test.each([
  ['is reset', (socket) => socket.resetAndDestroy()],
  ['is closed', (socket) => socket.destroy()],
])('a connection that %s before the exit is seen is blamed on the exit', async (_, cut) => {
  const lost = new AbortController();
  const { port, close } = await listenOnLoopback(
    createServer(({ socket }) => {
      cut(socket);
      setTimeout(() => lost.abort(new EnvironmentError('The Appium server ended (SIGKILL)')), 100);
    }),
  );
  onTestFinished(close);
  const device = { appiumUrl: `http://127.0.0.1:${port}/`, capabilities: {}, lost: lost.signal };
  await expect(Phone.connect(device, new AbortController().signal)).rejects.toThrow('The Appium server ended');
});
