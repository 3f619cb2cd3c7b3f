import { setTimeout as pause } from 'node:timers/promises';
import type { Frame } from '../../../src/core/environment.ts';

const POLL_MS = 50;

/** The first answer that is not null or false, or null at the deadline. The server has no events, so it is polled. */
export async function until<T>(
  ask: () => Promise<T | null | undefined | false>,
  { within, every = POLL_MS }: { within: number; every?: number },
  signal: AbortSignal,
): Promise<T | null> {
  const deadline = performance.now() + within;
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    if (performance.now() >= deadline) return null;
    await pause(every, undefined, { signal }).catch(() => signal.throwIfAborted());
  }
}

/** Waits until the screen has shown nothing new for `quiet` milliseconds. */
export async function settle(
  grab: () => Promise<Frame>,
  { quiet, within }: { quiet: number; within: number },
  signal: AbortSignal,
): Promise<{ frame: Frame; settled: boolean }> {
  let frame = await grab();
  let other: Frame | undefined;
  let changedAt = performance.now();
  const isQuiet = async (): Promise<boolean> => {
    // A slow reply shows the screen as it was when it was asked for.
    const askedAt = performance.now();
    const next = await grab();
    if (next.png.equals(frame.png)) return askedAt - changedAt >= quiet;
    // A caret blinks between two pictures, and neither is news.
    const isBlink = other?.png.equals(next.png) === true;
    [other, frame] = [frame, next];
    if (!isBlink) changedAt = performance.now();
    return isBlink && askedAt - changedAt >= quiet;
  };
  const settled = (await until(isQuiet, { within }, signal)) !== null;
  return { frame, settled };
}
