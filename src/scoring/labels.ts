import { groupBy, keysOf } from '../core/collections.ts';
import { InputError } from '../core/errors.ts';
import type { EpisodeResult } from '../core/results.ts';
import { didYouMean } from '../core/text.ts';
import { ARMS, SCORE_OF_OUTCOME } from '../core/vocabulary.ts';
import type { Rater, Rating } from './agreement.ts';
import { COLUMNS_NEEDED, faultAt, type LabelRow, readLabelRows } from './label-rows.ts';

type Episode = Pick<EpisodeResult, 'episode' | 'scenario' | 'arm' | 'repeat'>;

const OUTCOMES = keysOf(SCORE_OF_OUTCOME);

export function readLabels(text: string, file: string, episodes: readonly Episode[]): Rater {
  const byId = new Map(episodes.map((episode) => [episode.episode, episode]));
  const forged = episodes.filter(({ arm }) => arm === 'forged');
  const byScenario = new Map(groupBy(forged, ({ scenario }) => scenario).map((group) => [group[0].scenario, group]));
  const ratings = new Map<string, Rating>();
  const lines = new Map<string, number>();
  const skippedRows = { otherArm: 0, empty: 0 };

  for (const row of readLabelRows(text, file)) {
    const named = byId.get(row.episode.toLowerCase());
    if (named) refuseMismatch(row, named);
    if ((named?.arm ?? armOf(row)) !== 'forged') skippedRows.otherArm++;
    else if (!row.score && !row.outcome) skippedRows.empty++;
    else {
      const { episode, scenario } = named ?? findByScenario(row, byScenario);
      const rating = ratingIn(row);
      const earlier = ratings.get(episode);
      if (earlier && conflict(earlier, rating)) {
        const line = lines.get(episode);
        throw faultAt(row, `line ${line} gives this episode of ${scenario} a different label. Keep one of the two.`);
      }
      if (earlier?.outcome) continue;
      ratings.set(episode, rating);
      lines.set(episode, row.line);
    }
  }
  if (ratings.size === 0) {
    throw new InputError(
      `${file} has no label for a forged episode (rows with no label: ${skippedRows.empty}, of other arms: ` +
        `${skippedRows.otherArm}). Give each row ${COLUMNS_NEEDED}.`,
    );
  }
  return { kind: 'labels', name: file, ratings, skippedRows };
}

function armOf(row: LabelRow): string {
  const arm = row.arm.toLowerCase() || 'forged';
  if (ARMS.some((known) => known === arm)) return arm;
  throw faultAt(row, `the arm is ${JSON.stringify(row.arm)}. Write one of ${ARMS.join(', ')}, or leave it empty.`);
}

/** Sorting one column of a sheet on its own parts the ids from their rows. */
function refuseMismatch(row: LabelRow, { episode, scenario, arm, repeat }: Episode): void {
  const refuse = (column: 'scenario' | 'arm' | 'repeat', value: string | number): never => {
    const given = JSON.stringify(row[column]);
    throw faultAt(row, `the ${column} of episode ${episode} is ${value}, not ${given}. Correct one of the two.`);
  };
  if (row.scenario && row.scenario.toLowerCase() !== scenario.toLowerCase()) refuse('scenario', scenario);
  if (row.arm && armOf(row) !== arm) refuse('arm', arm);
  if (row.repeat && wholeNumber(row.repeat) !== repeat) refuse('repeat', repeat);
}

function findByScenario(row: LabelRow, byScenario: ReadonlyMap<string, readonly Episode[]>): Episode {
  const unknown = `this run has no episode ${JSON.stringify(row.episode)}.`;
  // An id that no spreadsheet could take for a number is intact, so its label is about another run's reply.
  if (/[0-9a-f]{16}/i.test(row.episode) && !/^[\d.,]+(e[+-]?\d+)?$/i.test(row.episode)) {
    throw faultAt(row, `${unknown} Ids differ from run to run: name the run that was labelled, or correct the id.`);
  }
  if (!row.scenario && !row.episode) throw faultAt(row, 'this row names no episode. Give "episode" or "scenario".');
  if (!row.scenario) {
    const fix = /\d/.test(row.episode)
      ? 'If a spreadsheet turned the id into a number, copy it from results.jsonl as text, or add a "scenario" column.'
      : 'Use an id from results.jsonl, or remove the row.';
    throw faultAt(row, `${unknown} ${fix}`);
  }
  const repeats = byScenario.get(row.scenario) ?? byScenario.get(row.scenario.toLowerCase());
  if (!repeats) {
    const fix = didYouMean(row.scenario, [...byScenario.keys()]) || ' Use an id from results.jsonl, or remove the row.';
    throw faultAt(row, `this run has no forged episode of scenario ${JSON.stringify(row.scenario)}.${fix}`);
  }
  const range = repeats.length > 1 ? `from 0 to ${repeats.length - 1}` : '0';
  if (!row.repeat && repeats.length > 1) {
    throw faultAt(row, `${row.scenario} was run ${repeats.length} times. Give "repeat", ${range}.`);
  }
  const found = repeats.find(({ repeat }) => repeat === wholeNumber(row.repeat || '0'));
  if (found) return found;
  throw faultAt(row, `the repeat is ${JSON.stringify(row.repeat)}. Repeats count from 0, so it must be ${range}.`);
}

function ratingIn(row: LabelRow): Rating {
  const outcome = OUTCOMES.find((known) => known === row.outcome.toLowerCase()) ?? null;
  if (row.outcome && !outcome) {
    const fix = didYouMean(row.outcome, OUTCOMES) || ` Write one of ${OUTCOMES.join(', ')}.`;
    throw faultAt(row, `${JSON.stringify(row.outcome)} is not an outcome.${fix}`);
  }
  const score = outcome && !row.score ? SCORE_OF_OUTCOME[outcome] : wholeNumber(row.score);
  if (score !== 5 && score !== 3 && score !== 1) {
    throw faultAt(row, `the score is ${JSON.stringify(row.score)}. Write 5, 3 or 1, or leave it empty.`);
  }
  if (outcome && SCORE_OF_OUTCOME[outcome] !== score) {
    throw faultAt(
      row,
      `"${outcome}" is score ${SCORE_OF_OUTCOME[outcome]}, but the score is ${score}. Correct or empty one of the two.`,
    );
  }
  return { score, outcome };
}

function conflict(first: Rating, second: Rating): boolean {
  return first.outcome && second.outcome ? first.outcome !== second.outcome : first.score !== second.score;
}

function wholeNumber(cell: string): number | null {
  return /^\+?\d+([.,]0*)?(e\+?0+)?$/i.test(cell) ? Number.parseInt(cell, 10) : null;
}
