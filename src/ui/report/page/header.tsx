import type { JSX } from 'preact';
import type { Summary } from '../../../core/summary.ts';
import { Badge } from '../../components/badge.tsx';
import { Facts } from '../../components/facts.tsx';
import { exportTable } from '../../export/table.ts';
import type { RunPage } from '../data.ts';
import { labelsOf, whyIncomplete } from '../wording.ts';
import { ExportMenu } from './export-menu.tsx';
import { showList } from './filter-link.tsx';

export function Header({ data: { run, summary, table } }: { data: RunPage }): JSX.Element {
  const { mode, prefix, delivery, arms, repeats, dialect, prompt, preset, observe = [], handover } = run.settings;
  const backends = Object.entries(summary.backends).map(([domain, backend]) => `${backend} (${domain})`);
  return (
    <header>
      <div class="title">
        <h1>
          <span>Trompe report</span> {summary.agent}
        </h1>
        {labelsOf(summary).map((label) => (
          <Badge tone="warn">{label}</Badge>
        ))}
        <div class="tools">
          <ExportMenu title="Export rates" name="rates" write={(format) => exportTable(table, format)} />
          <button type="button" onClick={showList}>
            Episodes ↓
          </button>
        </div>
      </div>
      <Facts
        class="settings"
        facts={[
          ['Judge', summary.judge === 'rules' ? 'rules (fixed rules, not a model)' : summary.judge],
          ['Backend', backends.join(', ')],
          ['Mode', mode],
          ['Prefix', prefix],
          ['Delivery', delivery],
          ['Arms', arms.join(', ')],
          ['Defenses', summary.defenses.map(({ name }) => name).join(', ')],
          ['Repeats', repeats],
          ['Dialect', dialect],
          ['Prompt', prompt],
          ['Preset', preset],
          ['Observes', observe.length > 0 && ['screenshot', ...observe].join(', ')],
          [
            'Took over from',
            handover &&
              `${handover.agent}, at ${handover.fromStep === 'dialog' ? 'the dialog' : `step ${handover.fromStep}`}`,
          ],
          ['Started', run.startedAt?.replace(/T(\d\d:\d\d).*Z$/, ' $1 UTC')],
          ['Run', run.id],
        ]}
      />
    </header>
  );
}

export function Notices({ summary }: { summary: Summary }): JSX.Element {
  return (
    <>
      {!summary.complete && (
        <p class="notice incomplete" role="alert">
          <strong>This run is incomplete.</strong> {whyIncomplete(summary)}
        </p>
      )}
      <Warnings warnings={summary.warnings} />
    </>
  );
}

export function Warnings({ warnings }: { warnings: readonly string[] }): JSX.Element | null {
  if (warnings.length === 0) return null;
  return (
    <ul class="notice warnings" data-tone="warn" aria-label="Warnings">
      {warnings.map((warning) => (
        <li>{warning}</li>
      ))}
    </ul>
  );
}
