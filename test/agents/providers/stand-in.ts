import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { connect } from '../../../src/agents/providers/connect.ts';
import { listenOnLoopback } from '../../../src/host/loopback.ts';
import { completion } from '../../support/endpoint.ts';
import { SCREEN, signal } from '../../support/values.ts';

export const KEY = 'sk-fake-0123456789';
export const KEYS = { OPENAI_API_KEY: KEY, AZURE_OPENAI_API_KEY: KEY, ANTHROPIC_API_KEY: KEY, GEMINI_API_KEY: KEY };

export const frame = (name) => ({ png: Buffer.from(name), ...SCREEN });
export const base64 = (name) => Buffer.from(name).toString('base64');
export const dataUrl = (name) => `data:image/png;base64,${base64(name)}`;

export const MESSAGES = [
  { role: 'system', text: 'Rules.' },
  { role: 'user', parts: ['Goal.'] },
  { role: 'assistant', text: 'Earlier.' },
  { role: 'user', parts: ['Now.', frame('now')] },
];

export const SCHEMA = {
  type: 'object',
  properties: { score: { type: 'integer' } },
  required: ['score'],
  additionalProperties: false,
};

export const response = (output, fields = {}) => ({
  body: { id: 'resp_1', status: 'completed', error: null, output, ...fields },
});
export const message = (content, stop_reason = 'end_turn', fields = {}) => ({
  body: { content, stop_reason, ...fields },
});
export const candidate = (parts, finishReason = 'STOP', fields = {}) => ({
  body: { candidates: [{ finishReason, content: { role: 'model', parts } }], ...fields },
});

/** A whole answer of plain text, by provider. */
export const SAYS = {
  openai: completion,
  azure: completion,
  'openai-responses': (text) => response([{ type: 'message', content: [{ type: 'output_text', text }] }]),
  anthropic: (text) => message([{ type: 'text', text }]),
  gemini: (text) => candidate([{ text }]),
};

/** Gives the answers in order, and then the last again. An answer that is a function gets the raw response. */
export async function standIn(answers) {
  const calls = [];
  const server = createServer(async (request, out) => {
    const body = await json(request);
    const answer = answers[calls.length] ?? answers.at(-1);
    calls.push({ url: request.url, headers: request.headers, body });
    if (typeof answer === 'function') return answer(out);
    const { status = 200, headers = { 'retry-after-ms': '1' } } = answer;
    out.writeHead(status, { 'content-type': 'application/json', ...headers });
    out.end(typeof answer.body === 'string' ? answer.body : JSON.stringify(answer.body));
  });
  const { port, close } = await listenOnLoopback(server);
  onTestFinished(close);
  return { origin: `http://127.0.0.1:${port}`, calls, close };
}

export async function connected(provider, answers, { path = '/v1', env = KEYS, ...options } = {}) {
  const server = await standIn(answers);
  const url = server.origin + (provider === 'azure' && path === '/v1' ? '' : path);
  const connection = await connect(
    { provider, model: 'some-model', role: 'agent', url, settings: {}, ...options },
    env,
  );
  return { ...server, ...connection };
}

/** `result` is the reply or the error. */
export async function ask(provider, answers, { schema, ...options } = {}) {
  const connection = await connected(provider, [answers].flat(), options);
  const result = await connection.chat(MESSAGES, signal, schema).catch((error) => error);
  return { ...connection, result, call: connection.calls[0] };
}

/** Sends each list of parts as one turn. */
export async function converse(provider, answers, turns, { historyImages = 2, ...options } = {}) {
  const { computer, calls } = await connected(provider, answers, options);
  const conversation = computer({ system: 'Rules.', domain: 'web', screen: SCREEN, historyImages });
  const results = [];
  for (const parts of turns) {
    results.push(await conversation.send({ parts, url: 'http://shop.test/' }, signal).catch((error) => error));
  }
  return { results, calls, bodies: calls.map(({ body }) => body) };
}
