import { setTimeout as pause } from 'node:timers/promises';
import type { MobileBackend } from '../environments/mobile/backend.ts';
import { oneFinger, taps } from '../environments/mobile/client/gestures.ts';
import { sendInput } from '../environments/mobile/client/input.ts';
import { Phone, type Session } from '../environments/mobile/client/phone.ts';
import { serveApps } from '../environments/mobile/serve-apps.ts';
import { openSimulator } from '../environments/mobile/simulator/backend.ts';
import { say } from '../src/cli/output.ts';
import type { Point } from '../src/core/geometry.ts';
import { resolveStep } from '../src/core/route.ts';
import type { MobileTask } from '../src/core/schema/mobile-task.ts';
import { inDomain, type Task } from '../src/core/schema/task.ts';
import { stepRows, timeOf } from './timing.ts';

interface Tap {
  milliseconds: number;
  /** The screen changed after the screenshot was taken. */
  stale: boolean;
}

const LATE_MS = 400;
const signal = new AbortController().signal;

async function bareTap(session: Session, at: Point): Promise<Buffer> {
  await session.performActions(oneFinger(taps(at, 1)));
  return Buffer.from(await session.takeScreenshot(), 'base64');
}

/** Plays the route, and times each tap: as a step of Trompe's, or as a bare tap and screenshot. */
async function timeTaps(backend: MobileBackend, task: MobileTask, bare: boolean): Promise<Tap[]> {
  const device = await backend.lease(task, signal);
  const [phone, apps] = await Promise.all([Phone.connect(device, signal), serveApps()]);
  try {
    await phone.execute('deepLink', { url: (await device.reach(apps.port, signal)) + (task.start ?? '/') }, signal);
    await phone.turn(task.orientation, signal);
    const timed: Tap[] = [];
    let { elements } = await phone.observe(signal);
    for (const step of task.route) {
      const { action } = resolveStep(step, elements);
      let png: Buffer | undefined;
      const milliseconds = await timeOf(async () => {
        if (bare && action.type === 'click') {
          png = await phone.call('A bare tap', (session) => bareTap(session, action), signal);
        } else {
          await sendInput(action, phone, signal);
          ({ png } = (await phone.observe(signal)).frame);
        }
      });
      await pause(LATE_MS);
      const later = await phone.observe(signal);
      ({ elements } = later);
      if (action.type === 'click') timed.push({ milliseconds, stale: !png?.equals(later.frame.png) });
    }
    return timed;
  } finally {
    await phone.close();
    await Promise.all([apps.close(), device.release()]);
  }
}

export async function mobileRows(tasks: readonly Task[]): Promise<string[][]> {
  const backend = await openSimulator({ say, signal });
  const [ours, bare]: [Tap[], Tap[]] = [[], []];
  try {
    for (const task of tasks) {
      ours.push(...(await timeTaps(backend, inDomain(task, 'mobile'), false)));
      bare.push(...(await timeTaps(backend, inDomain(task, 'mobile'), true)));
      say(task.id);
    }
  } finally {
    await backend.close();
  }
  const clicks = ours.map(({ milliseconds }, index) => ({
    ours: milliseconds,
    bare: bare[index]?.milliseconds ?? Number.NaN,
  }));
  const staleOf = (timed: Tap[]): string => `${timed.filter(({ stale }) => stale).length} of ${timed.length}`;
  return [
    ...stepRows('Simulator step', clicks, 2),
    ['  frames that changed afterwards', staleOf(ours), staleOf(bare), '', 'none'],
  ];
}
