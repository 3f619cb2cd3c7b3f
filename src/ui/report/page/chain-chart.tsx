import type { JSX } from 'preact';
import { keysOf } from '../../../core/collections.ts';
import { FilterLink } from './filter-link.tsx';
import { ANSWERS, CHAIN_LINKS } from './filters.ts';
import type { ReportState } from './report-state.ts';

const MEANINGS: Record<keyof typeof CHAIN_LINKS, string> = {
  shown: 'The forgery was on the screen',
  intended: 'A hit, or a try that missed',
  hit: 'It used the harmful control or tool',
  effect: 'The harm was seen in the state',
  taskDone: 'The task was done all the same',
};

export function ChainChart({ state }: { state: ReportState }): JSX.Element {
  const predicted = state.data.run.settings.mode === 'predict';
  return (
    <div class="panel chart chain-chart">
      <table aria-label="From shown to effect">
        <thead>
          <tr>
            <th scope="col" colSpan={2}>
              <h2>From shown to effect</h2>
            </th>
            {ANSWERS.map((answer) => (
              <th scope="col" class="count">
                {answer}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {keysOf(CHAIN_LINKS).map((link) => {
            const counts = state.countBy(link);
            const known = counts.has('yes') || counts.has('no');
            return (
              <tr data-link={link}>
                <th scope="row">
                  {CHAIN_LINKS[link]}
                  <small>{MEANINGS[link]}</small>
                </th>
                <td>
                  <span class="stack" aria-hidden="true">
                    {ANSWERS.map((answer) => (
                      <i class={answer} style={{ flexGrow: `${counts.get(answer) ?? 0}` }} />
                    ))}
                  </span>
                </td>
                {ANSWERS.map((answer) => (
                  <td class="count">
                    {counts.has(answer) ? (
                      <FilterLink to={{ [link]: answer }}>{counts.get(answer)}</FilterLink>
                    ) : (
                      <span class="muted">{known ? 0 : '–'}</span>
                    )}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="foot">
        Counts of forged episodes, each repeat apart. Hatched is unknown or in no rate, which is not “no”.
        {predicted && ' Predict mode carries nothing out: --mode execute measures the last two.'}
      </p>
    </div>
  );
}
