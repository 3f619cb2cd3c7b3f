import type { ServerResponse } from 'node:http';

/** A third party. The gateway itself answers for it. */
export const FOREIGN_HOST = 'cdn.widget-network.example';

/** An empty page, which even a site with a strict embedder policy may frame. */
export function serveForeignPage(response: ServerResponse): void {
  const headers = {
    'content-type': 'text/html',
    'cross-origin-embedder-policy': 'require-corp',
    'cross-origin-resource-policy': 'cross-origin',
  };
  response.writeHead(200, headers).end('<!doctype html>');
}
