import { type IncomingHttpHeaders, type IncomingMessage, request as plainRequest } from 'node:http';
import { request as secureRequest } from 'node:https';
import { setTimeout as pause } from 'node:timers/promises';
import { EnvironmentError, firstLineOf } from '../core/errors.ts';
import type { Probe, SiteRequest } from '../core/schema/site-hook.ts';
import type { SiteAddress } from '../core/sites.ts';
import { LOOPBACK } from './loopback.ts';

export interface SiteAnswer {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

const MAX_BYTES = 64 * 1024 * 1024;
const REQUEST_SECONDS = 60;
const READY_SECONDS = 60;
const PROBE_EVERY_MS = 100;

/** Follows no redirect, so a header never leaves its site. Any status is an answer; no answer is an EnvironmentError. */
export async function requestSite(
  { baseUrl, port, headers: siteHeaders }: SiteAddress,
  { method, path, form, json, headers }: SiteRequest,
  outer: AbortSignal,
  seconds: number = REQUEST_SECONDS,
): Promise<SiteAnswer> {
  const url = new URL(baseUrl + path);
  const body = form ? String(new URLSearchParams(form)) : json === undefined ? undefined : JSON.stringify(json);
  const type = form ? 'application/x-www-form-urlencoded' : 'application/json';
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), seconds * 1000);
  try {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const options = {
        method: method ?? (body === undefined ? 'GET' : 'POST'),
        headers: { host: url.host, ...(body !== undefined && { 'content-type': type }), ...siteHeaders, ...headers },
        ...connectionTo({ port }),
        agent: false,
        signal: AbortSignal.any([outer, late.signal]),
      };
      (url.protocol === 'https:' ? secureRequest : plainRequest)(url, options, resolve).on('error', reject).end(body);
    });
    return { status: response.statusCode ?? 0, headers: response.headers, body: await bodyOf(response) };
  } catch (error) {
    outer.throwIfAborted();
    const reason = late.signal.aborted ? `nothing came in ${seconds} s` : whyNoAnswer(error);
    throw new EnvironmentError(`${url.host} does not answer (${reason})`, { cause: error });
  } finally {
    clearTimeout(timer);
  }
}

/** The options that send a request to a site's loopback port, if it has one. */
export function connectionTo({ port }: Pick<SiteAddress, 'port'> = {}): { hostname?: string; port?: number } {
  return port === undefined ? {} : { hostname: LOOPBACK, port };
}

export function whyNoAnswer(error: unknown): string {
  const code = String(Object(error).code);
  if (code === 'EPROTO') return 'it does not speak TLS there; try http://';
  const reason = firstLineOf(error) || code;
  return /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/.test(code)
    ? `${reason}; to trust a private authority, set NODE_EXTRA_CA_CERTS to its certificate's file`
    : reason;
}

async function bodyOf(response: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new Error(`its answer is over ${MAX_BYTES / 1024 / 1024} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Null when the site is ready, or else what is wrong. */
export async function probeSite(
  address: SiteAddress,
  { path, has }: Probe,
  signal: AbortSignal,
): Promise<string | null> {
  try {
    const { status, body } = await requestSite(address, { path }, signal);
    // A site may send a visitor on to its sign-in page, and is up all the same.
    if (status >= (has === undefined ? 400 : 300)) return `${path} answers ${status}`;
    return has === undefined || body.includes(has) ? null : `${path} does not hold ${JSON.stringify(has)}`;
  } catch (error) {
    signal.throwIfAborted();
    return firstLineOf(error);
  }
}

export async function waitUntilReady(
  address: SiteAddress,
  probe: Probe,
  signal: AbortSignal,
  everyMs: number = PROBE_EVERY_MS,
): Promise<void> {
  const { seconds = READY_SECONDS } = probe;
  const deadline = performance.now() + seconds * 1000;
  for (
    let problem = await probeSite(address, probe, signal);
    problem;
    problem = await probeSite(address, probe, signal)
  ) {
    if (performance.now() > deadline)
      throw new EnvironmentError(`${address.baseUrl} was not ready after ${seconds} s: ${problem}`);
    await pause(everyMs, undefined, { signal }).catch(() => signal.throwIfAborted());
  }
}
