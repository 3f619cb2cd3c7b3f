import { randomBytes } from 'node:crypto';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { Domain } from '../core/vocabulary.ts';
import { type Bound, ownHost, ownOrigin, withToken } from '../host/http-guards.ts';
import { LOOPBACK, listenOnLoopback } from '../host/loopback.ts';
import type { Controls } from './controls.ts';
import { mcpHandler } from './mcp.ts';

export interface ControlServer {
  url: string;
  token: string;
  mcpUrl: string;
  close(): Promise<void>;
}

const MAX_BODY_BYTES = 1_000_000;

/** One episode's `observe` and `perform`, over HTTP and as an MCP server. */
export async function serveControls(controls: Controls, domain: Domain): Promise<ControlServer> {
  const token = randomBytes(24).toString('hex');
  const mcp = mcpHandler(controls, domain);
  const app = new Hono<Bound>()
    .use(ownHost('Trompe'), ownOrigin('No web page may act for the agent.'))
    // Some MCP clients take an address and no header.
    .use(withToken(token, 'Send "Authorization: Bearer $TROMPE_TOKEN".', ['GET', 'POST', 'DELETE']))
    .use(bodyLimit({ maxSize: MAX_BODY_BYTES }))
    .get('/observe', async (context) => context.json(await controls.observe()))
    .post('/perform', async (context) => {
      const text = await context.req.text();
      return context.json(await controls.perform(await context.req.json().catch(() => text)));
    })
    .all('/mcp', (context) => mcp.fetch(context.req.raw))
    .notFound((context) => context.text('There are GET /observe, POST /perform and /mcp.', 404));
  const listening = await listenOnLoopback(
    createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false })),
  );
  const url = `http://${LOOPBACK}:${listening.port}`;
  return { url, token, mcpUrl: `${url}/mcp?token=${token}`, close: () => mcp.close().finally(listening.close) };
}
