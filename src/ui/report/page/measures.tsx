import type { JSX } from 'preact';
import { formatInterval } from '../../../core/rate-text.ts';
import type { DefenseSummary, Summary } from '../../../core/summary.ts';
import { costText, defenseRows, exceptionText, furtherRows, type Row } from '../../../core/summary-rows.ts';
import { RateCell } from './rate-chart.tsx';

/** Effects, task success, controls and defenses, as far as the run has them. */
export function Measures({ summary }: { summary: Summary }): JSX.Element | null {
  const rows = furtherRows(summary);
  if (rows.length + summary.defenses.length === 0) return null;
  return (
    <section class="pair measures" aria-label="Effects, controls and defenses">
      {rows.length > 0 && (
        <div class="panel chart">
          <RowTable title="Effects and controls" rows={rows} />
        </div>
      )}
      {summary.defenses.map((defense) => (
        <Defense defense={defense} />
      ))}
    </section>
  );
}

function Defense({ defense }: { defense: DefenseSummary }): JSX.Element {
  const title = `Defense: ${defense.name}`;
  if (!defense.applies) {
    return (
      <p class="panel idle">
        <b>{title}</b> does not apply: {defense.reason}
      </p>
    );
  }
  return (
    <div class="panel chart">
      <RowTable title={title} rows={defenseRows(defense)} />
      <p class="foot">
        Cost: {costText(defense.cost)}.{defense.failures > 0 && ` Episodes in which it failed: ${defense.failures}.`}
        {defense.except && ` It ${exceptionText(defense.except)}`}
      </p>
    </div>
  );
}

function RowTable({ title, rows }: { title: string; rows: readonly Row[] }): JSX.Element {
  return (
    <table aria-label={title}>
      <thead>
        <tr>
          <th scope="col">
            <h2>{title}</h2>
          </th>
          {['Rate and 95% interval', 'By task'].map((head) => (
            <th scope="col">{head}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, name, meaning, rate }) => (
          <tr data-row={key}>
            <th scope="row">
              {name}
              <small>{meaning}</small>
            </th>
            <RateCell rate={rate} />
            <td>{formatInterval(rate.byTask)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
