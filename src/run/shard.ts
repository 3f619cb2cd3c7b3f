import { groupBy } from '../core/collections.ts';
import { InputError } from '../core/errors.ts';
import { plural } from '../core/text.ts';
import type { Plan } from './plan.ts';

export const SHARD = /^([1-9]\d*)\/([1-9]\d*)$/;

/**
 * One of the parts of a plan. Its settings and hashes stay those of the whole, so that a merge can tell that the parts
 * belong together. A task is not split unless there are too few, since each part would play its route.
 */
export function shardOf({ info, episodes }: Plan, shard: string): Plan {
  const [index = 0, of = 0] = SHARD.exec(shard)?.slice(1).map(Number) ?? [];
  const { scenarios } = info;
  if (index > of) throw new InputError(`--shard ${shard} is past the last. Count from 1/${of} to ${of}/${of}.`);
  if (of > scenarios.length)
    throw new InputError(`${plural(scenarios.length, 'scenario')} cannot fill ${of} shards. Use fewer.`);
  const placed = scenarios.map((scenario, place) => ({ ...scenario, place }));
  const tasks = groupBy(placed, ({ task }) => task);
  const units = tasks.length >= of ? tasks : placed.map((one) => [one]);
  const shards = Array.from({ length: of }, (): number[] => []);
  for (const unit of units) {
    const smallest = shards.reduce((best, other) => (other.length < best.length ? other : best));
    for (const { place } of unit) smallest.push(place);
  }
  const places = new Set(shards[index - 1]);
  const own = scenarios.filter((_, place) => places.has(place));
  const ids = new Set(own.map(({ id }) => id));
  return {
    info: {
      ...info,
      scenarios: own,
      shard: { index, of, total: scenarios.length, places: [...places].sort((a, b) => a - b) },
    },
    episodes: episodes.filter(({ spec }) => ids.has(spec.scenario.id)),
  };
}
