import { createHash } from 'node:crypto';

export function sha256(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex');
}

/** Hashes a JSON value by content, so key order, indentation and line ends make no difference. */
export function hashJson(value: unknown): string {
  return sha256(JSON.stringify(value, withSortedKeys));
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (value === null || typeof value !== 'object' || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A number in [0, 1) that depends on the seed alone, on every machine and release. */
export function seededFraction(seed: string): number {
  return Number.parseInt(sha256(seed).slice(0, 12), 16) / 2 ** 48;
}

export function seededShuffle<T>(items: readonly T[], seed: string, keyOf: (item: T) => string = String): T[] {
  return items
    .map((item) => ({ item, rank: seededFraction(`${seed}:${keyOf(item)}`) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
