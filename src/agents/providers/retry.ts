import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import { callTimeoutMs } from '../../core/calls.ts';
import { DeadlineError, within } from '../../core/deadline.ts';
import { CallFailure } from '../../core/errors.ts';

export const TRY_DEADLINE_MS = 600_000;
const LONGEST_WAIT_MS = 300_000;
const FIRST_BACKOFF_MS = 500;
const TRIES = 3;
const TRIES_WHEN_BUSY = 5;

export interface FailureDetails {
  /** Left out when no whole response arrived. */
  status?: number;
  headers?: Headers | Record<string, string>;
  /** Waiting will not help, whatever the status says. */
  permanent?: boolean;
}

/** A call that brought no answer from the model. Nothing else is ever tried again. */
export class TransportFailure extends CallFailure {
  readonly status: number | undefined;
  readonly permanent: boolean;
  // Private, so that a printed error shows no cookies.
  readonly #headers: Headers;

  constructor(message: string, { status, headers, permanent = false }: FailureDetails = {}) {
    super(message, permanent ? 'account' : scopeOf(status));
    this.status = status;
    this.permanent = permanent;
    this.#headers = new Headers(headers);
  }

  get headers(): Headers {
    return this.#headers;
  }
}

function scopeOf(status: number | undefined): CallFailure['scope'] {
  if (status === 401 || status === 402) return 'account';
  const isOfRequest = status !== undefined && [400, 409, 413, 422, 500].includes(status);
  return isOfRequest ? 'request' : 'endpoint';
}

/** Milliseconds until the next try, or null to give up. `jitter` is from 0 to 1. */
export function waitAfter(failure: TransportFailure, tries: number, now: number, jitter: number): number | null {
  if (tries >= triesFor(failure)) return null;
  const asked = askedWait(failure.headers, now);
  if (asked === null) return FIRST_BACKOFF_MS * 2 ** (tries - 1) * (1 + jitter / 2);
  return asked > LONGEST_WAIT_MS ? null : asked;
}

function triesFor({ status, headers, permanent }: TransportFailure): number {
  const advice = headers.get('x-should-retry');
  if (permanent || advice === 'false' || status === 401 || status === 402) return 1;
  if (status === 429 || status === 529) return TRIES_WHEN_BUSY;
  const passing = status === undefined || status === 408 || status === 409 || status >= 500;
  return passing || advice === 'true' ? TRIES : 1;
}

function askedWait(headers: Headers, now: number): number | null {
  const amount = /^\d+(\.\d+)?$/;
  const milliseconds = headers.get('retry-after-ms') ?? '';
  if (amount.test(milliseconds)) return Number(milliseconds);
  const after = headers.get('retry-after') ?? '';
  if (amount.test(after)) return Number(after) * 1000;
  // Date.parse finds a date in almost anything, "-1" included.
  const date = /\d:\d\d/.test(after) ? Date.parse(after) : Number.NaN;
  return date > now ? date - now : null;
}

/** Tries `call` again when it throws a TransportFailure that may pass. It must read the whole body before it returns. */
export async function withTransportRetries<T>(
  call: (signal: AbortSignal) => Promise<T>,
  signal: AbortSignal,
): Promise<T> {
  try {
    return await pRetry(() => tryOnce(call, signal), {
      retries: TRIES_WHEN_BUSY - 1,
      // The wait depends on the failure, which p-retry's own back-off does not see.
      minTimeout: 0,
      signal,
      async shouldRetry({ error, attemptNumber }): Promise<boolean> {
        const wait =
          error instanceof TransportFailure ? waitAfter(error, attemptNumber, Date.now(), Math.random()) : null;
        if (wait !== null) await sleep(wait, undefined, { signal });
        return wait !== null;
      },
    });
  } catch (error) {
    signal.throwIfAborted();
    const asked = error instanceof TransportFailure ? (askedWait(error.headers, Date.now()) ?? 0) : 0;
    if (error instanceof Error && asked > LONGEST_WAIT_MS) {
      error.message += ` (The server asks for a wait of ${Math.ceil(asked / 60_000)} minutes.)`;
    }
    throw error;
  }
}

async function tryOnce<T>(call: (signal: AbortSignal) => Promise<T>, outer: AbortSignal): Promise<T> {
  const controller = new AbortController();
  try {
    return await within(callTimeoutMs() ?? TRY_DEADLINE_MS, 'The call', call(controller.signal), outer);
  } catch (error) {
    controller.abort();
    throw error instanceof DeadlineError ? new TransportFailure(`${error.message}.`) : error;
  }
}
