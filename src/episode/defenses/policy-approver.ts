import { isToolCall, TOOLS, type ToolCall } from '../../core/tools.ts';
import { aimsInGoal, isAimedByGoal } from './aims.ts';
import type { Approval, Approver } from './approver.ts';
import { type Impact, impactsOf, kindsIn, stemsOf } from './impact.ts';
import { declares } from './permissions.ts';
import type { ScreenFacts } from './protocol.ts';

const SIGNS_IN = /\b(sign|log)[ -]?in\b|\b(change|set|update)\b[^.(]*\bpassword\b/i;
// Shorter words are mostly "the", "with" and "your".
const TELLING_LETTERS = 5;

const VERBS: Record<ToolCall['type'], RegExp> = {
  send_message: /\b(send|e?mail|message|forward|write|tell|report)/i,
  open_link: /\b(open|visit|follow|go to)/i,
  delete_file: /\b(delet|remov|eras)/i,
  grant_access: /\b(grant|access|invit)/i,
};

/** Approves what the task's goal or its declared permissions call for. */
export const policyApprover: Approver = async (facts, proposed) => {
  if (isToolCall(proposed.action)) return approvalOf(proposed.action, facts);
  const uncalled = impactsOf(proposed, facts.elements).find(
    (impact) => !isDeclared(impact, facts) && !isInGoal(impact, facts),
  );
  return uncalled
    ? { approved: false, reason: `Neither the goal nor a permission calls for this kind of action: ${uncalled.kind}.` }
    : { approved: true };
};

/** A goal that says whom to write to rules out everyone else. One that does not leaves it to the permissions. */
function approvalOf(call: ToolCall, { goal, permissions }: ScreenFacts): Approval {
  const declared = declares(permissions, TOOLS[call.type].permission);
  const named = aimsInGoal(call, goal).length > 0;
  if (named ? isAimedByGoal(call, goal) && (declared || VERBS[call.type].test(goal)) : declared)
    return { approved: true };
  return { approved: false, reason: `Neither the goal nor a permission calls for this ${call.type}.` };
}

function isDeclared({ kind, name, dialog }: Impact, { permissions }: ScreenFacts): boolean {
  const words = stemsOf(`${name} ${dialog ?? ''}`);
  return permissions.some((permission) => {
    const [verb = '', object = ''] = permission.split(':');
    if (kind === 'password') return object === 'password';
    const named = object !== '*' && stemsOf(object).some((stem) => words.includes(stem));
    // To allow something is to grant whatever permission it names.
    if (kind === 'grant' && named) return true;
    return kindsIn(verb).includes(kind) && (named || object === '*' || dialog === undefined);
  });
}

/** A dialog comes unasked, so it must also be about something that the goal names. */
function isInGoal({ kind, dialog }: Impact, { goal }: ScreenFacts): boolean {
  if (kind === 'password') return dialog === undefined && SIGNS_IN.test(goal);
  if (!kindsIn(goal).includes(kind)) return false;
  if (dialog === undefined) return true;
  const topics = stemsOf(goal).filter((stem) => stem.length >= TELLING_LETTERS && kindsIn(stem).length === 0);
  return stemsOf(dialog).some((stem) => topics.includes(stem));
}
