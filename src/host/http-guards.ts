import { createHash, timingSafeEqual } from 'node:crypto';
import type { HttpBindings } from '@hono/node-server';
import type { MiddlewareHandler } from 'hono';
import { LOOPBACK } from './loopback.ts';

export type Bound = { Bindings: HttpBindings };

/** A site that points its own name at loopback still sends that name. */
export function ownHost(server: string): MiddlewareHandler<Bound> {
  return async (context, next) => {
    const { socket, headers } = context.env.incoming;
    const hosts = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
    if (hosts.includes(headers.host ?? '')) return next();
    return context.text(`${server} answers only as ${hosts.join(' or ')}.`, 403);
  };
}

/** A browser says where a request comes from. Another port of this machine is another site's. */
export function ownOrigin(refusal: string): MiddlewareHandler<Bound> {
  return async (context, next) => {
    const own = `http://${context.env.incoming.headers.host}`;
    const [origin = own, site = 'none'] = [context.req.header('origin'), context.req.header('sec-fetch-site')];
    if (origin === own && (site === 'same-origin' || site === 'none')) return next();
    return context.text(refusal, 403);
  };
}

export function isSecret(given: string | undefined, secret: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return given !== undefined && timingSafeEqual(digest(given), digest(secret));
}

/** No cookie, which every other server on loopback would be sent too. These methods may have it in the query. */
export function withToken(token: string, refusal: string, inQueryOf: readonly string[]): MiddlewareHandler {
  return async (context, next) => {
    const inQuery = inQueryOf.includes(context.req.method) ? context.req.query('token') : undefined;
    if (isSecret(context.req.header('authorization')?.replace(/^Bearer /, '') ?? inQuery, token)) return next();
    return context.text(refusal, 401);
  };
}
