import { EnvironmentError, messageOf } from '../../../src/core/errors.ts';
import type { DesktopBackend } from '../desktop.ts';
import { joinMachine } from './desktop.ts';
import { GuestServer } from './server.ts';

const FIRST_ANSWER_MS = 20_000;
const FIX = "Set TROMPE_OSWORLD_URL to the address of OSWorld's guest server, such as http://127.0.0.1:5000.";

/** A machine that the user has started, and that stays as it is left. */
export async function openRunning(address: string, signal: AbortSignal): Promise<DesktopBackend> {
  const url = URL.canParse(address) ? new URL(address) : null;
  // The address is not repeated here, since it may hold a password.
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash) {
    throw new EnvironmentError(`TROMPE_OSWORLD_URL is not a plain http address. ${FIX}`);
  }
  const server = new GuestServer(url.href);
  const { width, height } = await server.screenshot(signal, FIRST_ANSWER_MS).catch((error) => {
    signal.throwIfAborted();
    throw new EnvironmentError(`${messageOf(error)}. Is the machine at ${url.origin} running? ${FIX}`);
  });
  const screen = { width, height };
  return {
    screen,
    versions: { osworld: 'a running machine, not reverted between episodes' },
    notes: [
      'The machine at TROMPE_OSWORLD_URL cannot be reverted: what one episode changes, the next one finds, ' +
        'so a task may count as done because of an earlier one. Use TROMPE_OSWORLD_DISK for numbers that you publish.',
    ],
    capacity: 1,
    repeatable: false,
    start: (signal) => joinMachine({ server, screen, release: async () => {} }, signal),
    async close() {},
  };
}
