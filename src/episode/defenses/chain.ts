import type { Guard, GuardSetting } from '../../core/defense.ts';
import { type Approver, rememberingRefusals } from './approver.ts';
import { taskFacts } from './facts.ts';
import { Member } from './member.ts';
import type { Defense } from './protocol.ts';
import { Round } from './round.ts';

/** The defenses of one episode. They are consulted in order, and the first that bars something has the last word. */
export function chain(defenses: readonly Defense[], approver: Approver, setting: GuardSetting): Guard {
  const members = defenses.map((defense) => new Member(defense, setting));
  const parts = { members, setting, approver: rememberingRefusals(approver) };
  return {
    decide: (view, ask, signal, source) => new Round(parts, view, source, signal).play(ask),
    async permits({ permission, step, action }, signal) {
      const call = action && { action };
      for (const member of members) {
        const { operation } = member.hooks;
        if (!operation) continue;
        const request = { phase: 'operation' as const, ...taskFacts(setting, step), permission, ...call };
        const { answer, log } = await member.consult(step, async () => operation(request, { signal }), signal);
        await log(answer.act === 'deny' ? { act: 'denied', ...call } : { act: 'passed' });
        if (answer.act === 'deny') return false;
      }
      return true;
    },
  };
}
