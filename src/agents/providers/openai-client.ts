import OpenAI, { type ClientOptions } from 'openai';
import type { Endpoint } from './endpoint.ts';
import { keyOf } from './request.ts';
import { TRY_DEADLINE_MS } from './retry.ts';
import { callApi } from './transport.ts';

export const CLIENT_OPTIONS = {
  maxRetries: 0,
  timeout: TRY_DEADLINE_MS,
  // OPENAI_LOG would print requests on standard output.
  logLevel: 'off',
} satisfies ClientOptions;

export type Send = (client: OpenAI, signal: AbortSignal) => Promise<unknown>;

export function callOpenAi<T>(
  endpoint: Endpoint,
  send: Send,
  read: (body: unknown) => T,
  signal: AbortSignal,
): Promise<T> {
  const options = { ...CLIENT_OPTIONS, baseURL: endpoint.baseUrl, apiKey: keyOf(endpoint) };
  return callApi(
    endpoint,
    {
      auth: { authorization: `Bearer ${options.apiKey}` },
      send: (fetch, own) => send(new OpenAI({ ...options, fetch }), own),
      read,
    },
    signal,
  );
}
