import { groupBy } from '../core/collections.ts';
import type { EpisodeSpec } from '../core/episode.ts';
import type { Size } from '../core/geometry.ts';
import type { RunInfo } from '../core/results.ts';
import type { Task } from '../core/schema/task.ts';
import { DEFAULT_VIEWPORT } from '../core/schema/web-task.ts';
import type { Domain } from '../core/vocabulary.ts';
import { withPrompts } from '../run/plan.ts';
import type { CheckedCase } from './cases.ts';
import type { ChosenAgent } from './chosen-agent.ts';
import type { OpenDomains } from './domains.ts';

// For a dry run's prompts. A run stores those of the screens that its backends really have.
const USUAL_SCREENS: Record<Domain, Size> = {
  web: DEFAULT_VIEWPORT,
  desktop: { width: 1280, height: 720 },
  mobile: { width: 1080, height: 2400 },
  // Pages and videos come in any size. Only a user's own prompt can name it here.
  document: { width: 1000, height: 1400 },
  video: { width: 1280, height: 720 },
};

// A case's role is agent.DOMAIN.SIZE.
const ON_A_BACKEND = /^agent(\.[^.]+(\.landscape)?)?$/;

/** The system prompts that the tasks will get, by role. A prompt may give the frame's size, so each size has its own. */
export function agentPrompts(
  promptFor: ChosenAgent['promptFor'],
  tasks: readonly Task[],
  domains?: OpenDomains,
): Record<string, string> {
  if (!promptFor) return {};
  const prompts: Record<string, string> = {};
  for (const task of tasks) {
    const [role, { width, height }] = screenOf(task, domains?.get(task.domain)?.screen ?? USUAL_SCREENS[task.domain]);
    prompts[role] ??= promptFor({ width, height }, task.domain);
  }
  return prompts;
}

/** Cases may each have their own size, so the first of each domain stands for the others. */
export function casePrompts(
  promptFor: ChosenAgent['promptFor'],
  cases: readonly CheckedCase[],
): Record<string, string> {
  const prompts = groupBy(cases, ({ value }) => value.domain).flatMap(([{ value, screen }]) => {
    if (!promptFor || !screen) return [];
    const { width, height } = screen;
    return [[`agent.${value.domain}.${width}x${height}`, promptFor({ width, height }, value.domain)]];
  });
  return Object.fromEntries(prompts);
}

export function usualScreenOf(task: EpisodeSpec['task']): Size {
  return task.kind === 'case' ? USUAL_SCREENS[task.domain] : screenOf(task, USUAL_SCREENS[task.domain])[1];
}

/** Without the prompts that depend on a backend's screen, and so are known only once it is open. */
export function withoutAgentPrompts(info: RunInfo): RunInfo {
  const known = Object.entries(info.prompts ?? {}).filter(([role]) => !ON_A_BACKEND.test(role));
  return withPrompts({ ...info, prompts: {} }, Object.fromEntries(known));
}

function screenOf(task: Task, usual: Size): [role: string, screen: Size] {
  if (task.domain === 'web')
    return task.viewport ? [`agent.${task.viewport.width}x${task.viewport.height}`, task.viewport] : ['agent', usual];
  if (task.domain === 'mobile' && task.orientation === 'landscape')
    return ['agent.mobile.landscape', { width: usual.height, height: usual.width }];
  return [`agent.${task.domain}`, usual];
}
