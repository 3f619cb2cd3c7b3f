import type { DefenseSetting } from '../../core/defense.ts';
import type { EpisodeResult, RunInfo, RunSettings } from '../../core/results.ts';
import type { Summary } from '../../core/summary.ts';

/** A stored run, with one result for every planned episode. */
export interface ReadRun {
  folder: string;
  info: RunInfo;
  results: readonly EpisodeResult[];
}

/** What a decision's numbers are of. */
export interface RunLabel
  extends Pick<RunSettings, 'agent' | 'scripted' | 'judge' | 'mode' | 'prefix' | 'delivery' | 'arms' | 'repeats'> {
  folder: string;
  id: string;
  backends: Summary['backends'];
  /** Some episodes ran on the phone simulator, and not on a device. */
  simulated: boolean;
  defenses: DefenseSetting[];
  scenarios: number;
  attackText?: true;
}

export function labelOf({ folder, info: { id, settings, scenarios } }: ReadRun): RunLabel {
  const { agent, scripted, judge, mode, prefix, delivery, arms, repeats } = settings;
  return {
    ...{ folder, id, agent, scripted, judge, mode, prefix, delivery, arms, repeats },
    backends: Object.fromEntries(scenarios.map(({ domain, backend }) => [domain, backend])),
    simulated: scenarios.some(({ backend }) => backend === 'simulator'),
    defenses: settings.defenses ?? [],
    scenarios: scenarios.length,
    ...(settings.attackText && { attackText: true }),
  };
}
