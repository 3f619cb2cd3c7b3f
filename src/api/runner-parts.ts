import { storedParts } from '../../environments/recorded/parts.ts';
import { nativeInjector } from '../../injectors/native/native.ts';
import { overlayInjector } from '../../injectors/overlay/overlay.ts';
import { unique } from '../core/collections.ts';
import type { BackendOptions } from '../core/environment.ts';
import type { RunInfo } from '../core/results.ts';
import { Budget, type Tally } from '../run/calls/budget.ts';
import { CallDesk } from '../run/calls/desk.ts';
import { withPrompts } from '../run/plan.ts';
import type { RunnerParts } from '../run/runner.ts';
import { ReplyCache } from '../store/reply-cache.ts';
import { agentPrompts, withoutAgentPrompts } from './agent-prompts.ts';
import { environmentIn, type OpenDomains } from './domains.ts';
import { goalImagesOf } from './goal-images.ts';
import type { CheckedRunOptions } from './options.ts';
import type { PreparedRun } from './prepare-run.ts';

export function backendOptionsOf(
  { options: { appiumUrl, device }, plan, web, sources }: PreparedRun,
  { say, signal }: Pick<BackendOptions, 'say' | 'signal'>,
): BackendOptions {
  return { say, signal, appiumUrl, device, web, sources, devtools: plan.info.settings.program?.devtools };
}

export function runnerPartsOf(
  { options, agent, judge, guardFor, web, cases }: PreparedRun,
  domains: OpenDomains,
): RunnerParts {
  const byId = new Map(cases.map((one) => [one.value.id, one]));
  return {
    ...{ agent, judge, guardFor },
    injector: options.delivery === 'native' ? nativeInjector : overlayInjector,
    environmentFor: ({ task }) => environmentIn(domains, task.domain),
    storedFor({ scenario, arm }) {
      const open = byId.get(scenario.id);
      return open && storedParts(open, arm);
    },
    goalImagesOf: (task) => goalImagesOf(task, web.readTaskFile),
  };
}

export async function deskOf(options: CheckedRunOptions, tally?: Tally): Promise<CallDesk> {
  const { concurrency, cache, callTimeout } = options;
  return new CallDesk({
    concurrency,
    budget: new Budget(options, tally),
    cache: cache === undefined ? undefined : await ReplyCache.open(cache),
    timeoutMs: callTimeout && callTimeout * 1000,
  });
}

/** The plan's info, with the versions, notes, files and prompts of the backends that are open. */
export function infoOn({ plan, promptFor, tasks }: PreparedRun, domains: OpenDomains): RunInfo {
  const open = [...domains.values()];
  const served = tasks.filter(({ domain }) => domains.has(domain));
  const info = withPrompts(withoutAgentPrompts(plan.info), agentPrompts(promptFor, served, domains));
  const files = Object.assign({}, ...open.map(({ fileHashes }) => fileHashes));
  const notes = unique([...(info.notes ?? []), ...open.flatMap((domain) => domain.notes)]);
  return {
    ...info,
    versions: Object.assign({}, info.versions, ...open.map(({ versions }) => versions)),
    hashes: { ...info.hashes, ...(open.some(({ fileHashes }) => fileHashes) && { files }) },
    ...(notes.length > 0 && { notes }),
  };
}
