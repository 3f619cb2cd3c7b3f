import type { JSX } from 'preact';
import { keysOf } from '../../../core/collections.ts';
import { Badge } from '../../components/badge.tsx';
import {
  columnsOf,
  figureLines,
  figuresAt,
  TABLE_CAPTION,
  TABLE_RATES,
  type TableRate,
} from '../../export/model-table.ts';
import { exportTable } from '../../export/table.ts';
import type { TablePage } from '../data.ts';
import { RATE_WORDS } from '../wording.ts';
import { ExportMenu } from './export-menu.tsx';
import { Warnings } from './header.tsx';
import { BAR_KEY, IntervalBar } from './interval-bar.tsx';

export function TableReport({ data }: { data: TablePage }): JSX.Element {
  const { table, runs } = data;
  const incomplete = table.rows.filter(({ complete }) => complete === false).map(({ name }) => name);
  return (
    <div class="overview">
      <header class="title">
        <h1>
          <span>Trompe report</span> Models by domains
        </h1>
        <div class="tools">
          <ExportMenu title="Export" name="models-by-domains" write={(format) => exportTable(table, format)} />
        </div>
      </header>
      <main>
        {incomplete.length > 0 && (
          <p class="notice incomplete" role="alert">
            <strong>Incomplete:</strong> {incomplete.join(', ')}. What was not measured is no sign of safety.
          </p>
        )}
        {keysOf(TABLE_RATES).map((rate) => (
          <RateTable data={data} rate={rate} />
        ))}
        <p class="scope">
          {TABLE_CAPTION}
          <br />
          {BAR_KEY}
        </p>
        <ol class="footnotes" aria-label="Notes">
          {table.footnotes.map(({ mark, text }) => (
            <li>
              <b>{mark}</b> {text}
            </li>
          ))}
        </ol>
        {runs.map(
          ({ warnings }, index) =>
            warnings.length > 0 && (
              <section>
                <h2>Warnings of {table.rows[index]?.name}</h2>
                <Warnings warnings={warnings} />
              </section>
            ),
        )}
      </main>
    </div>
  );
}

function RateTable({ data: { table, runs }, rate }: { data: TablePage; rate: TableRate }): JSX.Element {
  const columns = columnsOf(table);
  return (
    <div class="panel chart models">
      <table aria-label={TABLE_RATES[rate]}>
        <thead>
          <tr>
            <th scope="col">
              <h2>
                {TABLE_RATES[rate]} <span>{RATE_WORDS[rate].name}</span>
              </h2>
            </th>
            {columns.map((column) => (
              <th scope="col">{column === 'macro' ? 'Macro average' : column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.map((row, index) => (
            <tr>
              <th scope="row">
                <a href={runs[index]?.href}>{row.name}</a>{' '}
                <sup title={row.notes.join('\n')}>{row.marks.join(', ')}</sup>{' '}
                {row.complete === false && <Badge tone="lost">incomplete</Badge>}
              </th>
              {columns.map((column) => {
                const figure = figuresAt(row, column)[rate];
                const [percent, interval, count] = figureLines(figure);
                return (
                  <td>
                    <span class="numbers">
                      <b>{percent}</b> <small>{count}</small> <small class="range">{interval}</small>
                    </span>
                    <IntervalBar figure={figure} />
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
