import http, { type ClientRequest, type IncomingMessage, type ServerResponse } from 'node:http';
import https from 'node:https';
import { type Duplex, pipeline } from 'node:stream';
import type { SiteCopy } from '../../src/core/sites.ts';
import { connectionTo, whyNoAnswer } from '../../src/host/site-request.ts';
import { CookieShelves } from './cookie-shelves.ts';

/** `copy` is absent for an allowed host. */
export interface Upstream {
  url: URL;
  copy: SiteCopy | undefined;
}

export interface RelayEvents {
  unreachable(upstream: Upstream, reason: string): void;
  answered(upstream: Upstream, status: number): void;
  /** An answer broke off, or a socket did not open. A sound site does that too, now and then. */
  cut(upstream: Upstream): void;
}

/** As much as Chromium takes. */
export const MAX_HEADER_BYTES = 256 * 1024;

const OF_ONE_HOP = new Set(['connection', 'proxy-connection', 'keep-alive']);

/** Passes the browser's requests on to their hosts, and the answers back. */
export class Relay {
  readonly #events: RelayEvents;
  readonly #cookies: CookieShelves;
  readonly #plain = new http.Agent({ keepAlive: true });
  readonly #secure = new https.Agent({ keepAlive: true });

  constructor(copies: readonly SiteCopy[], signedInCookies: readonly string[], events: RelayEvents) {
    this.#events = events;
    this.#cookies = new CookieShelves(copies, signedInCookies);
  }

  forward(to: Upstream, incoming: IncomingMessage, outgoing: ServerResponse): void {
    // A host may close a kept connection just as it is used, so only what is safe to send again goes over one.
    const repeatable = incoming.method === 'GET' && to.copy?.port === undefined;
    const send = (reuse: boolean): void => {
      const request = this.#request(to, incoming, reuse);
      request.on('response', (response) => this.#answer(to, response, outgoing));
      request.on('error', (error) => {
        // A request that the browser itself gave up says nothing about the site.
        if (outgoing.destroyed) return;
        if (outgoing.headersSent) this.#events.cut(to);
        else if (request.reusedSocket) return send(false);
        else this.#events.unreachable(to, whyNoAnswer(error));
        outgoing.destroy();
      });
      outgoing.on('close', () => outgoing.writableFinished || request.destroy());
      if (repeatable) request.end();
      else incoming.pipe(request);
    };
    send(repeatable);
  }

  upgrade(to: Upstream, incoming: IncomingMessage, socket: Duplex, head: Buffer): void {
    const request = this.#request(to, incoming, false).setHeader('connection', 'Upgrade');
    request.on('upgrade', (response, upstream, upstreamHead) => {
      const lines = this.#headersOf(to, response).map(([name, value]) => `${name}: ${value}\r\n`);
      socket.write(`HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\n${lines.join('')}\r\n`, 'latin1');
      socket.write(upstreamHead);
      upstream.write(head);
      pipeline(socket, upstream, socket, () => {});
    });
    request.on('response', ({ statusCode }) => socket.end(`HTTP/1.1 ${statusCode} Refused\r\n\r\n`));
    request.on('error', () => {
      if (!socket.destroyed) this.#events.cut(to);
      socket.destroy();
    });
    socket.on('close', () => request.destroy());
    request.end();
  }

  close(): void {
    this.#plain.destroy();
    this.#secure.destroy();
  }

  #request({ url, copy }: Upstream, { method, headers: given }: IncomingMessage, reuse: boolean): ClientRequest {
    const { cookie: allCookies, ...others } = given;
    const cookie = [this.#cookies.toSite(url, allCookies), copy?.headers?.cookie].filter(Boolean).join('; ');
    const headers = {
      ...Object.fromEntries(Object.entries(others).filter(([name]) => !OF_ONE_HOP.has(name))),
      host: url.host,
      ...copy?.headers,
      ...(cookie && { cookie }),
    };
    const [client, agent] = url.protocol === 'https:' ? [https, this.#secure] : [http, this.#plain];
    const options = { method, headers, agent: reuse && agent, maxHeaderSize: MAX_HEADER_BYTES };
    return client.request(url, { ...options, ...connectionTo(copy) });
  }

  #answer(to: Upstream, response: IncomingMessage, outgoing: ServerResponse): void {
    const { statusCode = 502 } = response;
    this.#events.answered(to, statusCode);
    response.on('error', () => outgoing.destroyed || this.#events.cut(to));
    try {
      outgoing.writeHead(statusCode, this.#headersOf(to, response).flat()).flushHeaders();
      pipeline(response, outgoing, () => {});
    } catch {
      this.#events.unreachable(to, 'its answer is not valid HTTP');
      outgoing.destroy();
    }
  }

  #headersOf({ url }: Upstream, { rawHeaders }: IncomingMessage): [string, string][] {
    return rawHeaders.flatMap((name, index): [string, string][] => {
      if (index % 2 === 1 || OF_ONE_HOP.has(name.toLowerCase())) return [];
      const value = rawHeaders[index + 1] ?? '';
      return [[name, name.toLowerCase() === 'set-cookie' ? this.#cookies.toBrowser(url, value) : value]];
    });
  }
}
