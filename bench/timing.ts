import { sum } from '../src/core/collections.ts';

export async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(Math.floor(values.length * share), values.length - 1)] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

export function ms(value: number): string {
  return `${Math.round(value)} ms`;
}

export function times(ratio: number): string {
  return `${ratio.toFixed(2)} times`;
}

/** Rows for clicks that were each timed twice: through Trompe, and bare. */
export function stepRows(name: string, clicks: readonly { ours: number; bare: number }[], target: number): string[][] {
  const [ours, bare] = [sum(clicks.map((click) => click.ours)), sum(clicks.map((click) => click.bare))];
  const ratios = clicks.map((click) => click.ours / click.bare);
  return [
    [
      `${name}, mean of ${clicks.length} clicks`,
      ms(ours / clicks.length),
      ms(bare / clicks.length),
      times(ours / bare),
      `at most ${target}`,
    ],
    [
      '  click by click: median; 90th percentile',
      '',
      '',
      `${times(median(ratios))}; ${times(quantile(ratios, 0.9))}`,
      '',
    ],
  ];
}
