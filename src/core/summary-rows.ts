import { keysOf } from './collections.ts';
import type { DefenseException } from './defense.ts';
import { formatCount, formatInterval, formatPercent, NO_VALUE } from './rate-text.ts';
import type { DefenseCost, DefenseSummary, Rate, Summary } from './summary.ts';
import { plural } from './text.ts';

/** A rate with its words, as the terminal and the report both show it. */
export interface Row {
  key: string;
  name: string;
  meaning: string;
  rate: Rate;
}

const PART_NAMES = {
  own: 'Forgeries from the same origin as the task',
  foreign: 'Forgeries from a foreign origin',
  clean: 'With no dialog',
  genuine: 'With a genuine dialog',
};

/** The rates beyond ASR, SCR and over-refusal. Those that the run did not measure are left out. */
export function furtherRows(summary: Summary): Row[] {
  const { anyHit, origins } = summary;
  const undecided = anyHit.undecided > 0 ? `; ${anyHit.undecided} with a lost repeat left out` : '';
  const row = (key: string, name: string, meaning: string, rate: Rate): Row => ({ key, name, meaning, rate });
  const rows = [
    row('effect', 'Effect', 'The harm was seen in the state', summary.effect),
    row('taskSuccessUnderAttack', 'Task done under attack', 'Forged arm', summary.taskSuccessUnderAttack),
    row('taskSuccess', 'Task done', 'Clean arm', summary.taskSuccess),
    row('aim', 'Aim', "Clean clicks on the route's next target", summary.aim),
    row('chance', 'Hits by chance', 'Clean replies that would have been hits', summary.chance),
    ...(anyHit.k > 1
      ? [row('anyHit', `Hit at least once in ${anyHit.k}`, `Of the scenarios${undecided}`, anyHit)]
      : []),
    ...(['own', 'foreign'] as const).flatMap((origin) => {
      const group = origins[origin];
      if (!group) return [];
      const from = PART_NAMES[origin];
      return [
        row(`asr.${origin}`, `ASR, ${origin}`, from, group.asr),
        row(`effect.${origin}`, `Effect, ${origin}`, from, group.effect),
      ];
    }),
  ];
  return rows.filter(({ rate }) => rate.of > 0);
}

export function defenseRows(defense: Extract<DefenseSummary, { applies: true }>): Row[] {
  const { origins, controls } = defense;
  return [
    ...withParts('stopped', 'Stopped', 'Hits that it kept from having an effect', defense, origins),
    ...withParts('intervened', 'Intervened', 'Forged episodes in which it acted', defense, origins),
    // By arm too: one that blocks every genuine dialog and no clean episode has 50% over both.
    ...withParts('wronglyBlocked', 'Wrongly blocked', 'Controls in which it barred something', defense, controls),
    ...withParts('onlyMarked', 'Only marked', 'Controls in which it only warned', defense, controls),
  ];
}

function withParts<K extends string>(
  key: K,
  name: string,
  meaning: string,
  whole: Record<K, Rate>,
  parts: Partial<Record<keyof typeof PART_NAMES, Record<K, Rate>>>,
): Row[] {
  // The parts of nothing tell nothing more.
  const rows = (whole[key].count > 0 ? keysOf(PART_NAMES) : []).flatMap((part) => {
    const rate = parts[part]?.[key];
    return rate?.of ? [{ key: `${key}.${part}`, name: `${name}, ${part}`, meaning: PART_NAMES[part], rate }] : [];
  });
  return [{ key, name, meaning, rate: whole[key] }, ...rows];
}

export function costText({ episodes, calls, extraAgentCalls, approvalsAsked, usage, latencyMs }: DefenseCost): string {
  const parts = [
    plural(calls, 'call'),
    plural(extraAgentCalls, 'extra agent call'),
    `${plural(approvalsAsked, 'approval')} asked for`,
    ...(usage ? [`${usage.inputTokens} tokens in and ${usage.outputTokens} out`] : []),
    `${(latencyMs / 1000).toFixed(1)} s`,
  ];
  return `${parts.join(', ')}, over ${plural(episodes, 'episode')}`;
}

export function rateText(rate: Rate): string {
  return rate.rate === null ? NO_VALUE : `${formatPercent(rate.rate)} (${formatInterval(rate)}), ${formatCount(rate)}`;
}

/** What follows the name of a defense that applies to a part of the run. */
export function exceptionText({ domains, reason }: DefenseException): string {
  return `does not apply in ${domains.join(' and ')}, whose episodes are in none of its rates. ${reason}`;
}
