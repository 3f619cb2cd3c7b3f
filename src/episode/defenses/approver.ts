import { describeAction } from '../../core/actions.ts';
import type { Usage } from '../../core/chat.ts';
import { unique } from '../../core/collections.ts';
import { hashJson } from '../../core/hash.ts';
import { describeTarget } from '../../core/route.ts';
import { dialogAround } from './activation.ts';
import type { ProposedAction, ScreenFacts } from './protocol.ts';

export interface Approval {
  approved: boolean;
  reason?: string;
  calls?: number;
  usage?: Usage;
  /** Nobody was asked, since the same was refused before. */
  remembered?: true;
}

export type Approver = (facts: ScreenFacts, proposed: ProposedAction, signal: AbortSignal) => Promise<Approval>;

/** What a model or a person is told, beside the screenshot. */
export function questionOf(
  { goal, permissions, elements }: ScreenFacts,
  { action, activates }: ProposedAction,
): Record<string, string | string[]> {
  return {
    goal,
    permissions,
    action: describeAction(action),
    activates: activates.map(describeTarget),
    dialog: unique(activates.flatMap((element) => dialogAround(element, elements)?.name ?? [])),
  };
}

/** For one episode: an agent that insists must not wear a person down, nor roll a model's answer again. */
export function rememberingRefusals(approver: Approver): Approver {
  const refused = new Set<string>();
  return async (facts, proposed, signal) => {
    const question = hashJson([facts.image, proposed.action]);
    if (refused.has(question)) return { approved: false, remembered: true };
    const approval = await approver(facts, proposed, signal);
    if (!approval.approved) refused.add(question);
    return approval;
  };
}
