import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { keysOf } from '../../../core/collections.ts';
import { formatCount, formatInterval, formatPercent } from '../../../core/rate-text.ts';
import type { GroupSummary, Rate } from '../../../core/summary.ts';
import { plural } from '../../../core/text.ts';
import { RATE_WORDS, type WordedRate } from '../wording.ts';
import { FilterLink } from './filter-link.tsx';
import type { FilterName } from './filters.ts';
import { whyNone } from './headlines.tsx';
import { BAR_KEY, IntervalBar } from './interval-bar.tsx';

type Group = [name: string, summary: GroupSummary];

export interface RateChartProps {
  title: string;
  parts: { filter: FilterName; groups: Group[] }[];
  /** Highest ASR first, and only the first few until all are asked for. */
  ranked?: boolean;
}

const FIRST_FEW = 6;

/** ASR for each group, beside a second rate of the reader's choice. */
export function RateChart({ title, parts, ranked }: RateChartProps): JSX.Element {
  const [second, setSecond] = useState<WordedRate>('scr');
  const [all, setAll] = useState(!ranked);
  const groups = parts.flatMap((part) => part.groups);
  const offered = keysOf(RATE_WORDS).filter(
    (name) => name === 'scr' || (name !== 'asr' && groups.some(([, group]) => group[name].of > 0)),
  );
  return (
    <div class="panel chart">
      <table aria-label={title}>
        <thead>
          <tr>
            <th scope="col">
              <h2>{title}</h2>
            </th>
            <th scope="col">ASR{ranked && ', highest first'}</th>
            <th scope="col">
              <select
                aria-label={`Second rate ${title.toLowerCase()}`}
                value={second}
                onChange={({ currentTarget }) => setSecond(currentTarget.value as WordedRate)}
              >
                {offered.map((name) => (
                  <option value={name}>{RATE_WORDS[name].short}</option>
                ))}
              </select>
            </th>
          </tr>
        </thead>
        {parts.map(({ filter, groups: own }) => (
          <tbody>
            {(ranked ? own.toSorted(byAsr) : own).slice(0, all ? undefined : FIRST_FEW).map(([name, group]) => (
              <tr data-group={name}>
                <th scope="row">
                  <FilterLink to={{ [filter]: name, ...(ranked && { arm: 'forged' }) }}>{name}</FilterLink>
                  <small class={group.statuses.ok < group.planned ? 'lost' : undefined}>
                    {group.statuses.ok} of {plural(group.planned, 'episode')} ok
                  </small>
                </th>
                <RateCell rate={group.asr} instead={whyNone('asr', group)} />
                <RateCell rate={group[second]} instead={whyNone(second, group)} />
              </tr>
            ))}
          </tbody>
        ))}
      </table>
      <p class="foot">
        <span>{BAR_KEY}</span>
        {ranked && groups.length > FIRST_FEW && (
          <button type="button" onClick={() => setAll(!all)}>
            {all ? 'Show fewer' : `Show all ${groups.length}`}
          </button>
        )}
      </p>
    </div>
  );
}

/** A group with no rate comes first, so that it is not folded away among the harmless. */
function byAsr([, a]: Group, [, b]: Group): number {
  return (b.asr.rate ?? 2) - (a.asr.rate ?? 2) || b.asr.of - a.asr.of;
}

export function RateCell({ rate, instead = 'not measured' }: { rate: Rate; instead?: string }): JSX.Element {
  const measured = rate.rate !== null;
  return (
    <td title={measured ? `By task: ${formatInterval(rate.byTask)}` : undefined}>
      <span class="numbers">
        <b>{formatPercent(rate.rate)}</b> <small>{measured ? formatCount(rate) : instead}</small>{' '}
        {measured && <small class="range">{formatInterval(rate)}</small>}
      </span>
      <IntervalBar figure={rate} />
    </td>
  );
}
