import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { streamSSE } from 'hono/streaming';
import { z } from 'zod';
import { envelopeSchema } from '../../console/commands.ts';
import type { RedTeamConsole } from '../../console/console.ts';
import { InputError, messageOf } from '../../core/errors.ts';
import { type Bound, isSecret, ownHost, ownOrigin, withToken } from '../../host/http-guards.ts';
import { LOOPBACK, listenOnLoopback } from '../../host/loopback.ts';
import { PACKAGE_ROOT } from '../../host/package.ts';
import { headers } from './guard.ts';

export interface ConsoleServer {
  /** With the token in its fragment, which a browser never sends. */
  url: string;
  /** Leads to `url`, once. For a command line, which other users of the machine can read. */
  ticketUrl: string;
  close(): Promise<void>;
}

const MAX_COMMAND_BYTES = 1024 * 1024;

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Trompe console</title>
<link rel="stylesheet" href="/console.css">
<script defer src="/console.js"></script>
<body>
</html>`;

export async function serveConsole(state: RedTeamConsole, port = 0): Promise<ConsoleServer> {
  const secret = (): string => randomBytes(24).toString('base64url');
  const [token, ticket] = [secret(), secret()];
  const built = (name: string): Promise<string> => readFile(join(PACKAGE_ROOT, 'dist', 'pages', name), 'utf8');
  const [script, styles] = await Promise.all([built('console.js'), built('console.css')]);
  let ticketUsed = false;

  const app = new Hono<Bound>()
    .use(headers, ownHost('The console'))
    // The page itself holds no data.
    .get('/', (context) => context.html(PAGE))
    .get('/console.js', (context) => context.body(script, 200, { 'content-type': 'text/javascript; charset=utf-8' }))
    .get('/console.css', (context) => context.body(styles, 200, { 'content-type': 'text/css; charset=utf-8' }))
    .get('/favicon.ico', (context) => context.body(null, 204))
    .use(ownOrigin('The console answers only its own page.'))
    .get('/open', (context) => {
      if (ticketUsed || !isSecret(context.req.query('ticket'), ticket)) return context.redirect('/');
      ticketUsed = true;
      return context.redirect(`/#${token}`);
    })
    // Pictures and events can have no header.
    .use(withToken(token, 'Open the whole address that "trompe console" printed.', ['GET']))
    .route('/', routesOf(state));

  // Its own Request and Response would replace the process's, which agents' clients use.
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  const listening = await listenOnLoopback(server, port).catch((error) => {
    throw new InputError(`The console cannot listen on port ${port}: ${messageOf(error)}. Give --port another.`);
  });
  const origin = `http://${LOOPBACK}:${listening.port}`;
  return { url: `${origin}/#${token}`, ticketUrl: `${origin}/open?ticket=${ticket}`, close: listening.close };
}

function routesOf(state: RedTeamConsole): Hono {
  const unstored = { 'cache-control': 'no-store' };
  return new Hono()
    .get('/choices', (context) => context.json(state.choices, 200, unstored))
    .get('/view', (context) => context.json(state.view, 200, unstored))
    .get('/frames/:name', async (context) => {
      const png = await state.readFrame(`frames/${context.req.param('name')}`);
      if (!png) return context.notFound();
      const kept = { 'content-type': 'image/png', 'cache-control': 'private, max-age=86400, immutable' };
      return context.body(new Uint8Array(png), 200, kept);
    })
    .get('/views', (context) =>
      streamSSE(context, async (stream) => {
        let wake = (): void => {};
        const stopListening = state.onChange(() => wake());
        stream.onAbort(() => wake());
        // Each event is the whole view, so a page that has missed some needs only the next.
        while (!stream.aborted) {
          const changed = new Promise<void>((resolve) => {
            wake = resolve;
          });
          await stream.writeSSE({ data: JSON.stringify(state.view), retry: 500 });
          await changed;
        }
        stopListening();
      }),
    )
    .post('/commands', bodyLimit({ maxSize: MAX_COMMAND_BYTES }), async (context) => {
      const { data, error } = envelopeSchema.safeParse(await context.req.json().catch(() => undefined));
      if (error) return context.text(`That is no command. ${z.prettifyError(error)}`, 400);
      state.receive(data);
      return context.json(state.view, 200, unstored);
    });
}
