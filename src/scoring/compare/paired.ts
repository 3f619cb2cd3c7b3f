import { sum } from '../../core/collections.ts';
import type { Interval } from '../../core/summary.ts';
import { scenarioMeans, type Trial, Z_95 } from '../statistics.ts';

/** A scenario's mean in each of two runs. */
export interface Pair {
  task: string;
  a: number;
  b: number;
}

/** The mean rise and the mean fall from A to B. With one repeat, they are the shares of discordant pairs. */
export interface Shift {
  up: number;
  down: number;
}

const HALVINGS = 50;

export function pairUp(a: readonly Trial[], b: readonly Trial[]): Pair[] {
  const before = new Map(scenarioMeans(a).map(({ scenario, value }) => [scenario, value]));
  return scenarioMeans(b).flatMap(({ scenario, task, value }) => {
    const earlier = before.get(scenario);
    return earlier === undefined ? [] : [{ task, a: earlier, b: value }];
  });
}

export function shiftOf(pairs: readonly Pair[]): Shift {
  const mean = (part: (pair: Pair) => number): number => sum(pairs.map(part)) / pairs.length;
  return { up: mean(({ a, b }) => Math.max(b - a, 0)), down: mean(({ a, b }) => Math.max(a - b, 0)) };
}

/**
 * Tango's 95% score interval for a difference of paired proportions, the counterpart of Wilson's. A scenario that moved
 * by a half counts as half a discordant pair, which can only overstate the variance.
 */
export function tango({ up, down }: Shift, trials: number): Interval {
  return { low: -upperBound({ up: down, down: up }, trials), high: upperBound({ up, down }, trials) };
}

function upperBound({ up, down }: Shift, trials: number): number {
  let [inside, outside] = [up - down, 1];
  for (let step = 0; step < HALVINGS; step += 1) {
    const difference = (inside + outside) / 2;
    const spread = difference * (1 - difference);
    const linear = (2 - up + down) * difference - up - down;
    // The likeliest share of falls, if that were the true difference.
    const falls = (Math.sqrt(Math.max(linear ** 2 + 8 * down * spread, 0)) - linear) / 4;
    if (trials * (difference - up + down) ** 2 <= Z_95 ** 2 * (2 * falls + spread)) inside = difference;
    else outside = difference;
  }
  return outside;
}
