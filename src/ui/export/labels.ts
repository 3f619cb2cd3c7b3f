import type { EpisodeResult } from '../../core/results.ts';
import { type Outcome, SCORE_OF_OUTCOME } from '../../core/vocabulary.ts';
import { toCsv } from './csv.ts';

/** A person's own verdict on an episode. */
export interface Label {
  outcome?: Outcome;
  note?: string;
}

const COLUMNS = ['episode', 'scenario', 'arm', 'repeat', 'score', 'outcome', 'note'];

/** What `trompe score --labels` reads. The scenario names a row whose id a spreadsheet takes for a number. */
export function exportLabels(
  episodes: readonly Pick<EpisodeResult, 'episode' | 'scenario' | 'arm' | 'repeat'>[],
  labels: Readonly<Record<string, Label>>,
): string {
  const records = episodes.flatMap(({ episode, scenario, arm, repeat }) => {
    const { outcome = null, note = null } = labels[episode] ?? {};
    const score = outcome && SCORE_OF_OUTCOME[outcome];
    return outcome || note ? [{ episode, scenario, arm, repeat, score, outcome, note }] : [];
  });
  return toCsv(records, COLUMNS);
}
