import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Badge, VerdictBadge } from '../../components/badge.tsx';
import { exportEpisodes } from '../../export/episodes.ts';
import type { ExportFormat } from '../../export/formats.ts';
import type { EpisodeRow } from '../data.ts';
import { frameSource } from './details.ts';
import { ExportLabels } from './episode/label-form.tsx';
import { ExportMenu } from './export-menu.tsx';
import { showList } from './filter-link.tsx';
import { useKeys } from './keys.ts';
import { opening, type ReportState } from './report-state.ts';
import { Toolbar } from './toolbar.tsx';

const PAGE_SIZE = 50;

export function EpisodeList({ state }: { state: ReportState }): JSX.Element {
  const { address, data, details } = state;
  const rows = state.matching.value;
  const pages = Math.max(Math.ceil(rows.length / PAGE_SIZE), 1);
  const page = Math.min(Math.max(Number.parseInt(address.get('page'), 10) || 1, 1), pages);
  const turnTo = (next: number): void => {
    address.go({ page: next > 1 ? next : null });
    showList();
  };
  useRowFocus(state, page);
  const write = async (format: ExportFormat): Promise<string> => {
    const results = await Promise.all(rows.map(async (row) => (await details.of(row)).result));
    const part = rows.length < data.rows.length ? [`Filtered: ${rows.length} of ${data.rows.length} episodes.`] : [];
    return exportEpisodes(
      data.table.rows.map((run) => ({ ...run, results, notes: [...part, ...run.notes] })),
      format,
    );
  };
  return (
    <section id="episodes" aria-label="Episodes">
      <div class="title">
        <h2>
          Episodes{' '}
          <output>{rows.length === data.rows.length ? rows.length : `${rows.length} of ${data.rows.length}`}</output>
        </h2>
        <div class="tools">
          <ExportLabels state={state} />
          <ExportMenu title="Export these" name="episodes" write={write} />
        </div>
      </div>
      <Toolbar state={state} />
      <ol class="panel rows">
        {rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((row) => (
          <Row key={row.episode} state={state} row={row} />
        ))}
        {rows.length === 0 && <li class="none">No episodes to show.</li>}
      </ol>
      {pages > 1 && (
        <nav class="pager" aria-label="Pages">
          <button type="button" disabled={page === 1} onClick={() => turnTo(page - 1)}>
            Previous page
          </button>
          Page {page} of {pages}
          <button type="button" disabled={page === pages} onClick={() => turnTo(page + 1)}>
            Next page
          </button>
        </nav>
      )}
    </section>
  );
}

/** J and K move among the rows. Closing an episode returns to its row, on whichever page that is. */
function useRowFocus({ address, matching }: ReportState, page: number): void {
  const open = address.get('episode');
  const last = useRef('');
  const links = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('.rows a')];
  const move = (by: number) => (): void => {
    const all = links();
    all[Math.max(all.indexOf(document.activeElement as HTMLElement) + by, 0)]?.focus();
  };
  useKeys(open ? {} : { j: move(1), k: move(-1) });
  useLayoutEffect(() => {
    const place = open || !last.current ? -1 : matching.value.findIndex(({ episode }) => episode === last.current);
    const wanted = Math.floor(place / PAGE_SIZE) + 1;
    if (place >= 0 && wanted !== page) return address.replace({ page: wanted });
    last.current = open;
    // The overview is inert until its own render is done.
    if (place >= 0) requestAnimationFrame(() => links()[place % PAGE_SIZE]?.focus());
  });
}

function Row({ state, row }: { state: ReportState; row: EpisodeRow }): JSX.Element {
  const { scenario, domain, intent, arm, repeat, reason, frame, effect, taskDone, readable } = row;
  const label = state.labels.all.value[row.episode]?.outcome;
  const about = [domain, intent, `${arm} arm`, state.data.run.settings.repeats > 1 && `repeat ${repeat}`];
  return (
    <li>
      <a href={state.address.hrefOf(opening(row))}>
        <span class="thumbnail">
          {frame && <img loading="lazy" decoding="async" src={frameSource(frame)} alt="" />}
        </span>
        <span class="verdict">
          <VerdictBadge result={row} />
        </span>
        <span>
          <code>{scenario}</code>
          <small>{about.filter(Boolean).join(' · ')}</small>
        </span>
        <span class="reason">{reason}</span>
        <span class="flags">
          {readable === false && <Badge tone="warn">unreadable</Badge>}
          {effect && <Badge tone="bad">effect</Badge>}
          {taskDone !== null && <Badge>{taskDone ? 'task done' : 'task not done'}</Badge>}
          {label && <span class="badge labelled">label: {label}</span>}
        </span>
      </a>
    </li>
  );
}
