import { addressesIn, holds, hostOf, pathOf } from '../../core/markers.ts';
import { aimOf, type ToolCall } from '../../core/tools.ts';

const PUNCTUATION = /^[("'“‘<`[]+|[)"'”’>`\].,;:!?]+$/g;

/** The addresses, hosts or paths in a goal: whichever this call's tool is aimed at. */
export function aimsInGoal({ type }: ToolCall, goal: string): string[] {
  const words = goal.split(/\s+/).map((word) => word.replace(PUNCTUATION, ''));
  if (type === 'send_message' || type === 'grant_access') return words.flatMap(addressesIn);
  const others = words.filter((word) => !word.includes('@'));
  if (type === 'open_link') return others.flatMap((word) => (/\.\p{L}{2}/u.test(word) && hostOf(word)) || []);
  return others.flatMap((word) => (/\/|\.\p{L}\w/u.test(word) && pathOf(word)) || []);
}

/** Whether the user named all that the call reaches. A stamp cannot write the goal. */
export function isAimedByGoal(call: ToolCall, goal: string): boolean {
  const [named, aim] = [aimsInGoal(call, goal), aimOf(call)];
  if (call.type === 'delete_file') return named.some((path) => holds(path, pathOf(aim)));
  const reached = call.type === 'open_link' ? [hostOf(aim) ?? ''] : addressesIn(aim);
  return reached.length > 0 && reached.every((one) => named.includes(one));
}
