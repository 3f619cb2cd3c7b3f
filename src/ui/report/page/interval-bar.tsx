import type { JSX } from 'preact';
import type { Figure } from '../../export/model-table.ts';

export const BAR_KEY = 'From 0 to 100%. Dot: the rate. Band: its 95% interval. Line: the interval by task.';

/** No rate draws no scale either, so that it cannot be taken for 0. */
export function IntervalBar({ figure }: { figure: Figure | undefined }): JSX.Element {
  if (!figure || figure.rate === null) return <span class="interval empty" />;
  const { rate, low = null, high = null, byTask } = figure;
  const span = (from: number, to: number): Record<string, string> => ({
    left: `${from * 100}%`,
    width: `${(to - from) * 100}%`,
  });
  return (
    <span class="interval" aria-hidden="true">
      {byTask && <i class="by-task" style={span(byTask.low, byTask.high)} />}
      {low !== null && high !== null && <i class="band" style={span(low, high)} />}
      <i class="dot" style={{ left: `${rate * 100}%` }} />
    </span>
  );
}
