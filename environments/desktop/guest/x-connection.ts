import { type Callback, createClient, type Display, type Extensions } from 'x11';

export function ask<T>(request: (done: Callback<T>) => void): Promise<T> {
  return new Promise((resolve, reject) =>
    request((error, value) => {
      if (error) reject(error);
      else resolve(value);
      // Or the client reports the error a second time, as an event.
      return true;
    }),
  );
}

export function connect(name: string): Promise<Display> {
  return ask((done) => createClient({ display: name, shm: false, bufferRequests: true }, done).on('error', () => {}));
}

export function extensionOf<Name extends keyof Extensions>({ client }: Display, name: Name): Promise<Extensions[Name]> {
  return ask((done) => client.require(name, done));
}

export function rootOf({ screen }: Display): number {
  return screen[0]?.root ?? 0;
}

/** Resolves when the server has handled all that was sent, and its events up to then have been heard. */
export async function roundTrip({ client }: Display): Promise<void> {
  await ask((done) => client.GetInputFocus(done));
}
