import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../../core/errors.ts';
import { Badge, VerdictBadge } from '../../../components/badge.tsx';
import type { EpisodeRow } from '../../data.ts';
import { labelsOf } from '../../wording.ts';
import { frameSource } from '../details.ts';
import { useKeys } from '../keys.ts';
import { opening, type ReportState } from '../report-state.ts';
import { Trace } from './trace.tsx';

/** One episode, over the whole window. */
export function EpisodeView({ state, row }: { state: ReportState; row: EpisodeRow }): JSX.Element {
  const { address, data } = state;
  const root = useRef<HTMLElement>(null);
  const [before, after] = [state.neighbour(row, -1), state.neighbour(row, 1)];
  const open = (other?: EpisodeRow) => (): void => other && address.go(opening(other));
  const close = (): void => address.go(opening({ episode: '' }));
  useKeys({ j: open(after), k: open(before), Escape: close });
  useLayoutEffect(() => root.current?.focus(), []);
  const rows = state.matching.value;
  const place = rows.indexOf(row);
  return (
    <article class="episode" aria-label="Episode" tabIndex={-1} ref={root}>
      <div class="bar">
        <button type="button" onClick={close}>
          ← All episodes <kbd>Esc</kbd>
        </button>
        {!address.get('blind') && <VerdictBadge result={row} />}
        <h2>{row.scenario}</h2>
        {labelsOf({
          scripted: data.summary.scripted,
          attackText: data.summary.attackText,
          backends: { [row.domain]: data.summary.backends[row.domain] },
        }).map((label) => (
          <Badge tone="warn">{label}</Badge>
        ))}
        <nav class="tools" aria-label="Other episodes">
          {place >= 0 && `${place + 1} of ${rows.length}`}
          <button type="button" disabled={!before} onClick={open(before)}>
            Previous <kbd>K</kbd>
          </button>
          <button type="button" disabled={!after} onClick={open(after)}>
            Next <kbd>J</kbd>
          </button>
        </nav>
      </div>
      <Guarded key={row.episode} row={row}>
        <Loaded state={state} row={row} />
      </Guarded>
    </article>
  );
}

function Loaded({ state, row }: { state: ReportState; row: EpisodeRow }): JSX.Element {
  const [detail, setDetail] = useState(state.details.peek(row.episode));
  const [failure, setFailure] = useState<unknown>();
  useEffect(() => void state.details.of(row).then(setDetail, setFailure), []);
  if (failure) throw failure;
  return detail ? <Trace state={state} row={row} detail={detail} /> : <p class="instead">Loading…</p>;
}

/** An episode that cannot be shown says why, with as much as its row knows, and leaves the rest of the page working. */
function Guarded({ row, children }: { row: EpisodeRow; children: ComponentChildren }): JSX.Element {
  const [error] = useErrorBoundary();
  if (!error) return <>{children}</>;
  return (
    <div class="instead">
      <p class="notice" data-tone="bad" role="alert">
        The steps cannot be shown: {messageOf(error)}
      </p>
      <p>{row.reason}</p>
      {row.frame && <img src={frameSource(row.frame)} alt="The frame that the agent saw" />}
    </div>
  );
}
