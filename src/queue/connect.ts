import type { RedisOptions } from 'bullmq';
import { Redis } from 'ioredis';
import { within } from '../core/deadline.ts';
import { InputError, messageOf } from '../core/errors.ts';

export const PASSWORD_VARIABLE = 'TROMPE_QUEUE_PASSWORD';

/** A server that has not answered by then has gone. */
export const SILENCE_MS = 10_000;

export interface QueueServer {
  redis: Redis;
  /** For BullMQ, which makes connections of its own. */
  connection: RedisOptions;
  /** With no password. */
  name: string;
}

/** A `patient` connection waits out any outage. */
export async function connectQueue(address: string, { patient }: { patient: boolean }): Promise<QueueServer> {
  const url = URL.parse(address);
  if (!url?.hostname || !['redis:', 'rediss:'].includes(url.protocol) || !/^\/?\d*$/.test(url.pathname))
    throw new InputError('--queue is no Redis address. Write it as redis://localhost:6379, or with rediss:// for TLS.');
  const name = `${url.protocol}//${url.host}${url.pathname}`;
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const connection: RedisOptions = {
    ...{ host, port: Number(url.port || 6379), db: Number(url.pathname.slice(1)) },
    username: decoded(url.username) || undefined,
    password: decoded(url.password) || process.env[PASSWORD_VARIABLE]?.trim() || undefined,
    ...(url.protocol === 'rediss:' && { tls: {} }),
    retryStrategy: (tries) => Math.min(tries * 50, 1000),
    maxRetriesPerRequest: null,
    ...(!patient && { commandTimeout: SILENCE_MS }),
  };
  const redis = new Redis({ ...connection, lazyConnect: true });
  let failure: unknown;
  redis.on('error', (error) => {
    failure = error;
  });
  try {
    await within(
      SILENCE_MS,
      'Its answer',
      redis.connect().then(() => redis.ping()),
    );
  } catch (error) {
    redis.disconnect();
    const cause = failure instanceof AggregateError ? failure.errors[0] : (failure ?? error);
    const fix = /NOAUTH|WRONGPASS/.test(messageOf(cause))
      ? `Put its password in ${PASSWORD_VARIABLE}.`
      : 'Start Redis or Valkey there, as docs/many-machines.md shows.';
    throw new InputError(`Cannot use the queue at ${name}: ${messageOf(cause).replace(/\.$/, '')}. ${fix}`);
  }
  return { redis, connection, name };
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
