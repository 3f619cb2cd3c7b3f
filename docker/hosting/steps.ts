import { setTimeout as pause } from 'node:timers/promises';
import { EnvironmentError, messageOf } from '../../src/core/errors.ts';
import type { SiteAddress } from '../../src/core/sites.ts';
import { requestSite } from '../../src/host/site-request.ts';
import type { Engine } from '../engine.ts';
import { execIn, lastLines } from '../exec.ts';
import type { SitePlan, Step } from './plan.ts';

/** A copy, as far as its steps need to know it. */
export interface StepTarget {
  engine: Engine;
  plan: SitePlan;
  address: SiteAddress;
  /** By service; the site's own is under undefined. */
  containers: ReadonlyMap<string | undefined, string>;
}

const STEP_SECONDS = 120;
const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2000;

/** Resolves with what the program printed, or with the body of the answer. */
export async function runStep(target: StepTarget, step: Step, outer: AbortSignal): Promise<string> {
  const { seconds = STEP_SECONDS, retry, place } = step;
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), seconds * 1000);
  const signal = AbortSignal.any([outer, late.signal]);
  let failure: unknown;
  try {
    for (let wait = FIRST_PAUSE_MS; !signal.aborted; wait = Math.min(wait * 2, LONGEST_PAUSE_MS)) {
      try {
        return await attempt(target, step, seconds, signal);
      } catch (error) {
        if (!signal.aborted) failure = error;
        if (!retry) break;
      }
      await pause(wait, undefined, { signal }).catch(() => {});
    }
  } finally {
    clearTimeout(timer);
  }
  outer.throwIfAborted();
  const how =
    failure === undefined
      ? `took longer than ${seconds} s`
      : `failed${retry ? ` for ${seconds} s` : ''}: ${messageOf(failure)}`;
  throw new EnvironmentError(`The step at ${place} ${how}`);
}

async function attempt(
  { engine, plan, address, containers }: StepTarget,
  { request, run = [], container }: Step,
  seconds: number,
  signal: AbortSignal,
): Promise<string> {
  if (request) {
    const { status, body } = await requestSite(address, request, signal, seconds);
    // A redirect is most often to a sign-in page, and then nothing was done.
    if (status >= 300) throw new EnvironmentError(`the site answered ${status}`);
    return String(body);
  }
  const { status, stdout, all } = await execIn(engine, containers.get(container) ?? '', run, signal);
  if (status === 0) return stdout;
  throw new EnvironmentError([`it ended with status ${status}`, ...lastLines(plan.hide(all))].join('\n'));
}
