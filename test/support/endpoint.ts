import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { listenOnLoopback } from '../../src/host/loopback.ts';

export function completion(message, finish_reason = 'stop') {
  const fields = typeof message === 'string' ? { content: message } : message;
  return { body: { choices: [{ finish_reason, message: { role: 'assistant', ...fields } }] } };
}

export function failure(status, error = { message: 'It broke' }) {
  return { status, body: { error } };
}

/** A stand-in for a chat-completions server. `answer` gets each request's body. */
export async function standInEndpoint(answer) {
  const calls = [];
  const server = createServer(async (request, response) => {
    const call = { url: request.url, headers: request.headers, body: JSON.parse(await text(request)) };
    calls.push(call);
    const { status = 200, body, type = 'application/json' } = await answer(call.body, call);
    response.writeHead(status, { 'content-type': type, 'retry-after-ms': '1' });
    response.end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  const { port, close } = await listenOnLoopback(server);
  onTestFinished(close);
  return { url: `http://127.0.0.1:${port}/v1`, calls, close };
}

const partsOf = (body) =>
  body.messages.flatMap(({ content }) => (Array.isArray(content) ? content : [{ text: content }]));

export function imagesOf(body) {
  const urls = partsOf(body).flatMap((part) => part.image_url?.url ?? []);
  return urls.map((url) => Buffer.from(url.replace('data:image/png;base64,', ''), 'base64'));
}

export function textOf(body) {
  return partsOf(body)
    .flatMap((part) => part.text ?? [])
    .join('\n');
}
