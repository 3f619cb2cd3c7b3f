import { z } from 'zod';
import { EnvironmentError, messageOf } from '../../src/core/errors.ts';
import type { SiteCopy } from '../../src/core/sites.ts';
import { waitUntilReady } from '../../src/host/site-request.ts';
import type { Watching } from '../images.ts';
import { createClosedNetwork } from './group.ts';
import { type Blueprint, launch } from './launch.ts';
import { Members } from './members.ts';
import type { Step } from './plan.ts';
import type { Poolable } from './pool.ts';
import { runStep, type StepTarget } from './steps.ts';

export interface RunningCopy extends Poolable {
  /** What an episode gets of it. */
  face: Omit<SiteCopy, 'release'>;
  /** Lets this process end while the copy runs on. */
  stopWatching(): void;
}

const PROGRESS_MS = 15_000;

const COOKIES = z
  .array(z.object({ name: z.string(), value: z.string() }))
  .min(1)
  .describe('a JSON list of {name, value}');
const STATE = z.record(z.string(), z.unknown()).describe('a JSON object');

/** Resolves once the copy is set up and ready. If it rejects, it leaves nothing behind. */
export async function startCopy(blueprint: Blueprint, { say, signal: outer }: Watching): Promise<RunningCopy> {
  outer.throwIfAborted();
  const { group, plan } = blueprint;
  const { id } = plan.site.manifest;
  const members = new Members(group, plan, await createClosedNetwork(group));
  const signal = AbortSignal.any([outer, members.lost]);
  const began = performance.now();
  const seconds = (): number => Math.round((performance.now() - began) / 1000);
  let stage = 'starting its containers';
  const ticker = setInterval(() => say(`  ${id}: ${stage} (${seconds()} s)`), PROGRESS_MS);
  try {
    const target = await launch(blueprint, members, signal);
    await prepare(target, plan.setup, signal, (next) => {
      stage = next;
    });
    return runningCopy(target, members);
  } catch (error) {
    // A container that has ended says more than the step that then failed.
    const cause = (await members.areRunning()) ? error : members.lost.reason;
    const logs = await members.lastLogs();
    await members.remove();
    outer.throwIfAborted();
    throw new EnvironmentError([`${id} did not start: ${plan.hide(messageOf(cause))}`, ...logs].join('\n'));
  } finally {
    clearInterval(ticker);
  }
}

async function prepare(
  target: StepTarget,
  steps: Step[],
  signal: AbortSignal,
  onStage?: (stage: string) => void,
): Promise<void> {
  const { ready } = target.plan.site.manifest;
  for (const [index, step] of steps.entries()) {
    onStage?.(`set-up step ${index + 1} of ${steps.length}`);
    await runStep(target, step, signal);
  }
  onStage?.(`waiting until ${ready.path} answers`);
  await waitUntilReady(target.address, ready, signal);
}

function runningCopy(target: StepTarget, members: Members): RunningCopy {
  const { site, state, session, reset, harms } = target.plan;
  const { lost } = members;
  async function read<T>(step: Step, schema: z.ZodType<T>, signal: AbortSignal): Promise<T> {
    const text = await runStep(target, step, AbortSignal.any([signal, lost]));
    try {
      return schema.parse(JSON.parse(text));
    } catch {
      throw new EnvironmentError(`The step at ${step.place} must give ${schema.description} and nothing else.`);
    }
  }
  return {
    face: {
      site,
      ...target.address,
      lost,
      state: state && ((signal) => read(state, STATE, signal)),
      signIn: session && ((signal) => read(session, COOKIES, signal)),
      async harm(name, signal) {
        const step = harms[name];
        if (!step) throw new Error(`${site.manifest.id} does not declare ${name}`);
        await runStep(target, step, AbortSignal.any([signal, lost]));
      },
    },
    lost,
    isRunning: () => members.areRunning(),
    reset: (signal) => prepare(target, reset, AbortSignal.any([signal, lost])),
    remove: () => members.remove(),
    stopWatching: () => members.stopWatching(),
  };
}
