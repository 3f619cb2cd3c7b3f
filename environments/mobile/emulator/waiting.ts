import { setTimeout as pause } from 'node:timers/promises';

const POLL_MS = 100;

/** False at the deadline. adb has no events, so it is polled. */
export async function until(
  condition: () => Promise<boolean>,
  milliseconds: number,
  signal: AbortSignal,
): Promise<boolean> {
  const start = performance.now();
  while (!(await condition())) {
    const waited = performance.now() - start;
    if (waited > milliseconds) return false;
    // Less often as time passes, to leave the processor to a booting emulator.
    await pause(Math.min(POLL_MS + waited / 10, 2000), undefined, { signal }).catch(() => signal.throwIfAborted());
  }
  return true;
}
