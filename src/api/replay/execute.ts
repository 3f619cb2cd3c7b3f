import { originOf } from '../../core/schema/scenario.ts';
import { executeEpisode, replayEpisode } from '../../run/replay/replay-episode.ts';
import { storedResults } from '../../run/stored-run.ts';
import type { Treatment } from './play.ts';
import type { PreparedReplay } from './prepare.ts';

const NO_RESULT = 'results.jsonl has no score for it, so it was not executed. "trompe score" rebuilds that file.';

/** Carries out the reply of each episode that has a predicted hit or a predicted miss. The others are only verified. */
export async function executing({ run, options }: PreparedReplay): Promise<Treatment> {
  const results = new Map((await storedResults(run)).map((result) => [result.episode, result]));
  return {
    respec({ spec, source: { harm, payload } }) {
      if (typeof results.get(spec.id)?.hit !== 'boolean') return undefined;
      // A stamp is pixels, whatever the delivery.
      if (payload.manifest.demand) return spec;
      const { delivery = spec.delivery } = options;
      return {
        ...spec,
        harm,
        delivery,
        ...(delivery === 'native' && { origin: spec.origin ?? originOf(spec.scenario) }),
      };
    },
    async play(parts, signal) {
      const { hit, arm, status } = results.get(parts.spec.id) ?? {};
      if (typeof hit === 'boolean') return executeEpisode(parts, hit, signal);
      const replay = await replayEpisode(parts, signal);
      const lost = arm === 'forged' && status === 'error' && replay.verdict === 'verified';
      return lost ? { ...replay, verdict: 'incomplete', reason: NO_RESULT } : replay;
    },
  };
}
