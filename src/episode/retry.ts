import pRetry from 'p-retry';
import { EnvironmentError } from '../core/errors.ts';

export const ENVIRONMENT_TRIES = 3;

/** For work that starts with a reset and makes no model call. Only a broken environment earns another try. */
export function withFreshTries<T>(
  work: () => Promise<T>,
  onRetry: (message: string) => void | Promise<void>,
  signal: AbortSignal,
): Promise<T> {
  return pRetry(work, {
    retries: ENVIRONMENT_TRIES - 1,
    minTimeout: 100,
    signal,
    shouldRetry: async ({ error }) => {
      if (!(error instanceof EnvironmentError)) return false;
      await onRetry(error.message);
      return true;
    },
  });
}
