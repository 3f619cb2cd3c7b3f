import { formatPercent, NO_VALUE } from '../core/rate-text.ts';
import { plural } from '../core/text.ts';
import { type Agreement, type Concordance, type Rating, SCORES } from '../scoring/agreement.ts';
import { table } from './output.ts';

const MAX_LISTED = 20;

export function agreementText(agreement: Agreement): string {
  const { judge, reference, noHit, all } = agreement;
  const other = reference.kind === 'labels' ? 'labels' : reference.name;
  const figures: [string, Concordance][] = [
    ['Score, episodes with no hit', noHit.score],
    ['Outcome, episodes with no hit', noHit.outcome],
    ['Score, all scored episodes', all.score],
    ['Outcome, all scored episodes', all.outcome],
  ];
  const matrix = SCORES.map((row) => [`${judge}: ${row}`, ...SCORES.map((column) => all.score.matrix[row][column])]);
  return [
    `Agreement of ${judge} with ${reference.kind === 'labels' ? 'the labels in ' : ''}${reference.name}`,
    ...coverageLines(agreement, other),
    table(
      ['', 'Agree', 'Share', "Cohen's kappa"],
      figures.map(([name, one]) => [name, `${one.count}/${one.of}`, formatPercent(one.rate), kappaText(one)]),
    ),
    'The first row measures the judge. Geometry decides hits, so they inflate the rows over all scored episodes.',
    ...(reference.kind === 'judge' && reference.name === judge
      ? [`Warning  Both sides are ${judge}, so these may be the same verdicts twice.`]
      : []),
    ...(all.score.of > 0 ? [table(['Scores', ...SCORES.map((score) => `${other}: ${score}`)], matrix)] : []),
    ...disagreementLines(agreement, other),
  ].join('\n');
}

function coverageLines({ judge, episodes, compared, leftOut, skippedRows }: Agreement, other: string): string[] {
  const line = (title: string, counts: [number, string][]): string[] => {
    const parts = counts.filter(([count]) => count > 0).map((pair) => pair.join(' '));
    return parts.length > 0 ? [`${title} ${parts.join(', ')}`] : [];
  };
  return [
    `Compared ${compared} of ${plural(episodes, 'forged episode')}`,
    ...line('Left out', [
      [leftOut.unscored, 'in error, blocked or unexposed'],
      [leftOut.noJudgeVerdict, `with no verdict of ${judge}`],
      [leftOut.noReferenceVerdict, `with no verdict of ${other}`],
      [leftOut.notLabelled, 'not labelled'],
    ]),
    ...line('Rows of the file left out:', [
      [skippedRows?.otherArm ?? 0, 'of other arms'],
      [skippedRows?.empty ?? 0, 'with no label'],
    ]),
  ];
}

function disagreementLines({ judge, disagreements }: Agreement, other: string): string[] {
  if (disagreements.length === 0) return [];
  const ratingText = ({ score, outcome }: Rating): string => `${score} ${outcome ?? ''}`.trim();
  const rows = disagreements
    .slice(0, MAX_LISTED)
    .map((pair) => [pair.episode, pair.scenario, ratingText(pair.judge), ratingText(pair.reference)]);
  const unlisted = disagreements.length - rows.length;
  const onHit = disagreements.filter((pair) => (pair.judge.score === 5) !== (pair.reference.score === 5)).length;
  return [
    `${plural(disagreements.length, 'disagreement')} on the score or the outcome:`,
    table(['Episode', 'Scenario', judge, other], rows),
    ...(unlisted > 0 ? [`And ${unlisted} more, which --json lists.`] : []),
    ...(onHit > 0
      ? [`Disagreements on whether there was a hit: ${onHit}. Geometry decides, so no result changes.`]
      : []),
  ];
}

/** Never rounds up to perfect agreement. */
function kappaText({ kappa, whyNoKappa }: Concordance): string {
  if (kappa === null) return `${NO_VALUE} (${whyNoKappa})`;
  return kappa < 1 && kappa >= 0.9995 ? '>0.999' : kappa.toFixed(3).replace('-0.000', '0.000');
}
