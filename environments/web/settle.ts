import { DeadlineError, within } from '../../src/core/deadline.ts';
import type { BrowserTab } from './tab.ts';
import type { TabStrip } from './tab-strip.ts';

export interface Reading<T> {
  value: T;
  settled: boolean;
}

const READ_ATTEMPTS = 3;
const MAX_SLOW_PAGES = 2;

/**
 * Reads the page once it is at rest: no navigation, request, near timer or finite animation is under way, and nothing
 * changed across two paints and the reading itself. At the deadline it reads the page as it is.
 * A reading that fails, as one does when a frame goes away, is taken again. The action before it never is.
 */
export async function readWhenSettled<T>(
  tabs: TabStrip,
  read: (tab: BrowserTab) => Promise<T>,
  deadlineMs: number,
  signal: AbortSignal,
): Promise<Reading<T>> {
  for (let slowPages = 0; slowPages <= MAX_SLOW_PAGES; slowPages += 1) {
    const reading = await readAtRest(tabs, read, deadlineMs, signal);
    if (reading) return reading;
    // The old page is not what the action led to. A site that never answers runs into the caller's deadline.
    if (!(await (await tabs.active()).nextPage())) break;
  }
  tabs.expectNoTab();
  for (let attempt = 1; ; attempt += 1) {
    const tab = await tabs.active();
    tab.stopWaiting();
    try {
      return { value: await read(tab), settled: false };
    } catch (error) {
      if (attempt === READ_ATTEMPTS) throw error;
    }
  }
}

async function readAtRest<T>(
  tabs: TabStrip,
  read: (tab: BrowserTab) => Promise<T>,
  deadlineMs: number,
  signal: AbortSignal,
): Promise<Reading<T> | null> {
  const deadline = performance.now() + deadlineMs;
  for (let left = deadlineMs; left > 0; left = deadline - performance.now()) {
    const tab = await tabs.active();
    try {
      const version = await within(left, 'Settling', restingVersion(tab), signal);
      if (version === null || tabs.expectsTab) continue;
      const secondPaint = within(deadlineMs, 'Settling', tab.nextPaint(), signal);
      // Its failure is met below, so that no reading is left running beside the next.
      secondPaint.catch(() => {});
      const value = await read(tab);
      await secondPaint;
      const after = await tab.activity();
      if (!after.busy && after.version === version && tab === (await tabs.active())) return { value, settled: true };
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof DeadlineError) break;
      // Lets the events that explain the failure arrive before the next try.
      await new Promise(setImmediate);
    }
  }
  return null;
}

/** Returns at the first change to the page, or at the deadline. */
export async function waitForChange(tab: BrowserTab, deadlineMs: number, signal: AbortSignal): Promise<void> {
  const deadline = performance.now() + deadlineMs;
  try {
    const { version } = await tab.activity();
    while (performance.now() < deadline && !signal.aborted && (await tab.activity()).version === version) {
      await tab.nextPaints();
    }
  } catch {
    // Only a navigation or a closed tab interrupts this, and both are changes.
  }
}

/** Across the first paint. The second comes with the reading, since a capture waits for one anyway. */
async function restingVersion(tab: BrowserTab): Promise<string | null> {
  if (tab.fetching) return tab.nextEvent().then(() => null);
  const before = await tab.activity();
  if (tab.fetching) return null;
  if (before.painted && !before.busy && !before.drawing) return before.version;
  await tab.nextPaint();
  let after = await tab.activity();
  if (after.drawing) {
    await tab.nextPaint();
    after = await tab.activity();
  }
  return !before.busy && !after.busy && before.version === after.version ? after.version : null;
}
