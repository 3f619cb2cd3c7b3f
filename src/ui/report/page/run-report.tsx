import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { LIVE_DOMAINS } from '../../../core/vocabulary.ts';
import { scopeOf } from '../wording.ts';
import { ChainChart } from './chain-chart.tsx';
import { ClickMap } from './click-map.tsx';
import { EpisodeView } from './episode/episode-view.tsx';
import { EpisodeList } from './episode-list.tsx';
import { Header, Notices } from './header.tsx';
import { Headlines } from './headlines.tsx';
import { Measures } from './measures.tsx';
import { RateChart } from './rate-chart.tsx';
import type { ReportState } from './report-state.ts';

export function RunReport({ state }: { state: ReportState }): JSX.Element {
  const { summary, payloads, rows } = state.data;
  const wanted = useComputed(() => state.address.get('episode')).value;
  const open = rows.find(({ episode }) => episode === wanted);
  return (
    <>
      <div class="overview" inert={open !== undefined}>
        <Header data={state.data} />
        <main>
          {wanted && !open && (
            <p class="notice" data-tone="warn" role="alert">
              This run has no episode “{wanted}”. The link may be to another run's report.
            </p>
          )}
          <Notices summary={summary} />
          <Headlines summary={summary} />
          <p class="scope">{scopeOf(summary)}</p>
          <section class="pair" aria-label="Rates by group">
            <RateChart
              title="By domain and intent"
              parts={[
                { filter: 'domain', groups: Object.entries(summary.domains) },
                { filter: 'intent', groups: Object.entries(summary.intents) },
              ]}
            />
            {payloads.length > 0 && (
              <RateChart title="By payload" parts={[{ filter: 'payload', groups: payloads }]} ranked />
            )}
          </section>
          {payloads.length > 0 && (
            <section class="pair" aria-label="The chain and the clicks">
              <ChainChart state={state} />
              {rows.some(({ arm, domain }) => arm === 'forged' && LIVE_DOMAINS.some((live) => live === domain)) && (
                <ClickMap state={state} />
              )}
            </section>
          )}
          <Measures summary={summary} />
          <EpisodeList state={state} />
        </main>
      </div>
      {open && <EpisodeView state={state} row={open} />}
    </>
  );
}
