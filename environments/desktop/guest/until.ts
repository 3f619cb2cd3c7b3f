import { setTimeout as pause } from 'node:timers/promises';

const MAX_POLL_MS = 200;

/** False when the condition has not come true by the deadline. */
export async function until(condition: () => Promise<boolean> | boolean, deadline: number): Promise<boolean> {
  for (;;) {
    const started = performance.now();
    if (await condition()) return true;
    if (performance.now() >= deadline) return false;
    await pauseAfter(started, 10);
  }
}

/** On an emulated machine a look takes long, and looking all the time would starve the programs that it waits for. */
export function pauseAfter(lookStarted: number, least: number): Promise<void> {
  return pause(Math.max(least, Math.min(2 * (performance.now() - lookStarted), MAX_POLL_MS)));
}
