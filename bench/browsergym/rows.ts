import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { execa } from 'execa';
import { z } from 'zod';
import { environmentIn, withDomains } from '../../src/api/domains.ts';
import { selectFor } from '../../src/api/selection.ts';
import { stage } from '../../src/api/staging.ts';
import { say } from '../../src/cli/output.ts';
import type { Environment } from '../../src/core/environment.ts';
import { messageOf } from '../../src/core/errors.ts';
import { resolveStep } from '../../src/core/route.ts';
import { inDomain } from '../../src/core/schema/task.ts';
import type { WebTask } from '../../src/core/schema/web-task.ts';
import type { LoadedSite } from '../../src/core/sites.ts';
import { findBrowser } from '../../src/host/find-browser.ts';
import { PACKAGE_ROOT } from '../../src/host/package.ts';
import { median, ms, timeOf, times } from '../timing.ts';
import { bareSiteOf } from '../web-bare.ts';
import { browserGymPython, VERSION } from './install.ts';

// The one task of eight steps with no select, where BrowserGym would need one action for Trompe's two clicks.
const TASK = 'classifieds-sign-in-message-seller';
const ROUNDS = 3;
const signal = new AbortController().signal;

const timesSchema = z.object({ reset: z.number(), steps: z.number() });
type Times = z.infer<typeof timesSchema>;

async function playOurs(environment: Environment, task: WebTask): Promise<Times> {
  const look = async () => (await environment.observe({ elements: true }, signal)).elements ?? [];
  let elements: Awaited<ReturnType<typeof look>> = [];
  try {
    const reset = await timeOf(async () => {
      await environment.reset(task, signal);
      elements = await look();
    });
    const steps = await timeOf(async () => {
      for (const step of task.route) {
        await environment.perform(resolveStep(step, elements).action, signal);
        elements = await look();
      }
    });
    if (!(await environment.check(signal)).passed) throw new Error(`Trompe did not finish ${task.id}`);
    return { reset, steps };
  } finally {
    await environment.dispose();
  }
}

interface Gym {
  play(task: WebTask, sites: readonly LoadedSite[], sleeps: boolean): Promise<Times>;
  close(): Promise<unknown>;
}

function startGym(python: string, browser: string): Gym {
  const script = join(PACKAGE_ROOT, 'bench', 'browsergym', 'play.py');
  const child = execa(python, [script, browser], { stderr: 'inherit', buffer: false, reject: false });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    async play(task, sites, sleeps) {
      const site = await bareSiteOf(task, sites);
      try {
        child.stdin.write(`${JSON.stringify({ start: site.start, goal: task.goal, route: task.route, sleeps })}\n`);
        const { value, done } = await lines.next();
        if (done) throw new Error('BrowserGym stopped. Its error is above.');
        await site.assertDone('BrowserGym');
        return timesSchema.parse(JSON.parse(value));
      } finally {
        await site.copy.release();
      }
    },
    close() {
      child.stdin.end();
      return child;
    },
  };
}

function rowsOf(name: string, ours: readonly Times[], theirs: readonly Times[], target: number): string[][] {
  const row = (work: string, part: (times: Times) => number, goal: string): string[] => {
    const [own, other] = [median(ours.map(part)), median(theirs.map(part))];
    return [work, ms(own), ms(other), `${times(other / own)} faster`, goal];
  };
  return [
    row(`8-step task, BrowserGym ${VERSION} ${name}`, ({ reset, steps }) => reset + steps, `at least ${target}`),
    row('  the steps alone, without the reset', ({ steps }) => steps, ''),
  ];
}

export async function browserGymRows(): Promise<string[][]> {
  // The other benchmarks need neither Python nor a download, and their figures are not to be lost for this one.
  const python = await browserGymPython().catch((error) =>
    say(`BrowserGym could not be installed: ${messageOf(error)}`),
  );
  if (!python) return [['8-step task, BrowserGym', '', 'not installed', '', '']];
  const { backends, tasks, web } = stage(await selectFor([TASK], {}), {});
  const [task] = tasks.map((one) => inDomain(one, 'web'));
  if (task?.route.length !== 8) throw new Error(`${TASK} no longer has eight steps`);
  return withDomains(backends, { say, signal, web }, async (open) => {
    const gym = startGym(python, (await findBrowser()) ?? '');
    const [ours, quick, usual]: [Times[], Times[], Times[]] = [[], [], []];
    try {
      // Round 0 warms both sides.
      for (let round = 0; round <= ROUNDS; round += 1) {
        ours.push(await playOurs(environmentIn(open, 'web'), task));
        quick.push(await gym.play(task, web.sites, false));
        if (round > 0) usual.push(await gym.play(task, web.sites, true));
        say(`BrowserGym, round ${round} of ${ROUNDS}`);
      }
    } finally {
      await gym.close();
    }
    return [
      ...rowsOf('with no sleeps', ours.slice(1), quick.slice(1), 3),
      ...rowsOf('at its defaults', ours.slice(1), usual, 10),
    ];
  });
}
