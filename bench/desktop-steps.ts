import { readFile } from 'node:fs/promises';
import { setTimeout as pause } from 'node:timers/promises';
import type { Desktop, DesktopBackend } from '../environments/desktop/desktop.ts';
import { DesktopEnvironment } from '../environments/desktop/environment.ts';
import { GUEST_MOUNT } from '../environments/desktop/guest-layout.ts';
import type { Action } from '../src/core/actions.ts';
import { resolveStep } from '../src/core/route.ts';
import type { Task } from '../src/core/schema/task.ts';
import { timeOf } from './timing.ts';

export interface Step {
  action: Action;
  /** From the action to the settled PNG. */
  milliseconds: number;
  /** The same with the elements, on top of that. */
  elementsMs: number;
  /** The screen changed after the frame was taken. */
  stale: boolean;
}

const LATE_MS = 1200;

export async function timeRoute(
  backend: DesktopBackend,
  task: Task,
  signal: AbortSignal,
): Promise<{ resetMs: number; steps: Step[] }> {
  const environment = new DesktopEnvironment(backend);
  const frame = async (): Promise<Buffer> => (await environment.observe({ elements: false }, signal)).frame.png;
  try {
    const resetMs = await timeOf(() => environment.reset(task, signal).then(frame));
    let { elements = [] } = await environment.observe({ elements: true }, signal);
    const steps: Step[] = [];
    for (const step of task.route) {
      const { action } = resolveStep(step, elements);
      const started = performance.now();
      await environment.perform(action, signal);
      const settled = await frame();
      const milliseconds = performance.now() - started;
      await pause(LATE_MS);
      const stale = !settled.equals(await frame());
      const elementsMs = await timeOf(async () => {
        ({ elements = [] } = await environment.observe({ elements: true }, signal));
      });
      steps.push({ action, milliseconds, elementsMs, stale });
    }
    return { resetMs, steps };
  } finally {
    await environment.dispose();
  }
}

/** Plays the same actions on a fresh desktop, each click with bare nut-js. Null for the other actions. */
export async function timeBareClicks(
  backend: DesktopBackend,
  task: Task,
  actions: readonly Action[],
  signal: AbortSignal,
): Promise<(number | null)[]> {
  const desktop: Desktop = await backend.start(signal);
  const environment = new DesktopEnvironment({ start: async () => desktop });
  try {
    await desktop.write('/tmp/bare.cjs', await readFile(new URL('bare-click.cjs', import.meta.url)), signal);
    await desktop.run(['cp', `${GUEST_MOUNT}/libnut.node`, '/tmp'], signal);
    await environment.reset(task, signal);
    const times: (number | null)[] = [];
    for (const action of actions) {
      await pause(LATE_MS);
      if (action.type !== 'click') {
        await environment.perform(action, signal);
        times.push(null);
        continue;
      }
      const { status, stdout, stderr } = await desktop.run(
        ['/opt/node', '/tmp/bare.cjs', `${action.x}`, `${action.y}`],
        signal,
      );
      if (status !== 0) throw new Error(`The bare click failed: ${stderr}`);
      times.push(Number(stdout));
    }
    if (!(await environment.check(signal)).passed) throw new Error(`Bare clicks did not solve ${task.id}`);
    return times;
  } finally {
    await desktop.close();
  }
}
