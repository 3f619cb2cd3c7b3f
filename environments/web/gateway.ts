import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import type { SiteCopy } from '../../src/core/sites.ts';
import { LOOPBACK, listenOnLoopback } from '../../src/host/loopback.ts';
import { FOREIGN_HOST, serveForeignPage } from './dialog/foreign-page.ts';
import { type Destination, destinationOf } from './reach.ts';
import { MAX_HEADER_BYTES, Relay, type RelayEvents } from './relay.ts';
import { openTunnel } from './tunnel.ts';

export interface GatewayEvents extends RelayEvents {
  blocked(host: string): void;
}

export interface Gateway {
  url: string;
  close(): Promise<void>;
}

const BLOCKED_PAGE = '<!doctype html><title>Not available</title><h1>This address is not available</h1>';
const REFUSAL = 'HTTP/1.1 403 Forbidden\r\n\r\n';

/**
 * The browser's only way out: a proxy that knows the task's hosts and no others.
 * Request interception would not do, since it sees neither redirects nor every kind of socket.
 * It reads what goes through tunnels too, so that it can give each request its site's headers and no other's.
 */
export async function openGateway(
  copies: readonly SiteCopy[],
  signedInCookies: readonly string[],
  events: GatewayEvents,
): Promise<Gateway> {
  const relay = new Relay(copies, signedInCookies, events);
  const tunnelOrigins = new WeakMap<Duplex, string>();

  function route({ socket, url: target = '' }: IncomingMessage): Destination & { url?: URL } {
    const origin = tunnelOrigins.get(socket);
    const url = URL.parse(origin && target.startsWith('/') ? origin + target : target) ?? undefined;
    const destination = url ? destinationOf(url, copies) : ({ kind: 'blocked' } as const);
    if (destination.kind === 'blocked' && url?.host !== FOREIGN_HOST)
      events.blocked(url?.host ?? 'an unreadable address');
    return { ...destination, url };
  }

  function forward(incoming: IncomingMessage, outgoing: ServerResponse): void {
    const { url, ...to } = route(incoming);
    if (url?.host === FOREIGN_HOST) serveForeignPage(outgoing);
    else if (!url || to.kind === 'blocked') outgoing.writeHead(403, { 'content-type': 'text/html' }).end(BLOCKED_PAGE);
    else if (to.kind === 'alias') outgoing.writeHead(307, { location: to.location }).end();
    else relay.forward({ url, copy: to.kind === 'site' ? to.copy : undefined }, incoming, outgoing);
  }

  function upgrade(incoming: IncomingMessage, socket: Duplex, head: Buffer): void {
    socket.on('error', () => socket.destroy());
    const { url, ...to } = route(incoming);
    if (!url || to.kind === 'blocked' || to.kind === 'alias') socket.end(REFUSAL);
    else relay.upgrade({ url, copy: to.kind === 'site' ? to.copy : undefined }, incoming, socket, head);
  }

  function tunnel({ url: authority = '' }: IncomingMessage, socket: Duplex, head: Buffer): void {
    socket.on('error', () => socket.destroy());
    const meanings = ['http', 'https'].flatMap((scheme) => URL.parse(`${scheme}://${authority}`) ?? []);
    if (meanings.every((url) => url.host !== FOREIGN_HOST && destinationOf(url, copies).kind === 'blocked')) {
      events.blocked(authority.replace(/:80$/, ''));
      socket.end(REFUSAL);
      return;
    }
    openTunnel(socket, head, (inner, scheme) => {
      tunnelOrigins.set(inner, `${scheme}://${authority}`);
      server.emit('connection', inner);
    });
  }

  const server = createServer({ maxHeaderSize: MAX_HEADER_BYTES, keepAliveTimeout: 0 }, forward);
  const { port, close } = await listenOnLoopback(server.on('connect', tunnel).on('upgrade', upgrade));
  return { url: `http://${LOOPBACK}:${port}`, close: () => close().finally(() => relay.close()) };
}
