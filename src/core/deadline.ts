import { EnvironmentError } from './errors.ts';

export class DeadlineError extends EnvironmentError {
  override name = 'DeadlineError';
}

/** Stops waiting for `work` at the deadline or on abort. The work itself is left to its owner to end. */
export function within<T>(milliseconds: number, what: string, work: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise<T>((resolve, reject) => {
    const finish =
      <V>(settle: (value: V) => void) =>
      (value: V): void => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', abort);
        settle(value);
      };
    const abort = (): void => finish(reject)(signal?.reason);
    const timer = setTimeout(
      () => finish(reject)(new DeadlineError(`${what} took longer than ${Math.round(milliseconds / 100) / 10} s`)),
      milliseconds,
    );
    work.then(finish(resolve), finish(reject));
    if (signal?.aborted) abort();
    else signal?.addEventListener('abort', abort);
  });
}
