import { randomBytes } from 'node:crypto';
import { createServer } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import { isSecret } from '../../../src/host/http-guards.ts';
import { LOOPBACK, listenOnLoopback } from '../../../src/host/loopback.ts';

/** Where a program reaches the episode's browser. The browser itself listens on no port. */
export interface Endpoint {
  url: string;
  host: string;
  /** Until this is set, nobody is let in. */
  accept?(client: WebSocket): void;
  close(): Promise<void>;
}

export async function openEndpoint(): Promise<Endpoint> {
  const path = `/devtools/browser/${randomBytes(24).toString('hex')}`;
  const sockets = new WebSocketServer({ noServer: true });
  const server = createServer((_, response) => response.writeHead(404).end('Connect to the whole of TROMPE_CDP_URL.'));
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    // Stagehand connects from an extension of its own. No web page may.
    const fromPage = !/^(chrome-extension:|$)/.test(request.headers.origin ?? '');
    const { accept } = endpoint;
    if (fromPage || !accept || !isSecret(request.url, path)) socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    else sockets.handleUpgrade(request, socket, head, accept);
  });
  const { port, close } = await listenOnLoopback(server);
  const endpoint: Endpoint = { url: `ws://${LOOPBACK}:${port}${path}`, host: `${LOOPBACK}:${port}`, close };
  return endpoint;
}
