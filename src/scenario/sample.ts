import { groupBy, sum } from '../core/collections.ts';
import { seededFraction, seededShuffle } from '../core/hash.ts';
import type { Scenario } from '../core/schema/scenario.ts';

/**
 * A seeded sample in which each domain, and each intent within it, keeps its share, to within one scenario.
 * The scenarios keep their order.
 */
export function stratifiedSample<T extends { value: Scenario }>(items: readonly T[], size: number, seed: number): T[] {
  const wanted = Math.min(size, items.length);
  const strata = groupBy(items, ({ value }) => `${value.domain}:${value.intent}`).map((members) => {
    const { domain, intent } = members[0].value;
    const share = (members.length * wanted) / items.length;
    const tieBreak = seededFraction(`${seed}:${domain}:${intent}`);
    return { members, domain, intent, share, count: Math.floor(share), tieBreak };
  });
  type Stratum = (typeof strata)[number];
  const owed = (of: Stratum, by: 'domain' | 'intent'): number =>
    sum(strata.filter((other) => other[by] === of[by]).map(({ share, count }) => share - count));
  const ahead = (difference: number): number => (Math.abs(difference) < 1e-9 ? 0 : difference);
  // By the strata's remainders alone, a small sample would go to the largest domain.
  for (let spare = wanted - sum(strata.map(({ count }) => count)); spare > 0; spare -= 1) {
    const [next] = strata
      .filter(({ share, count }) => count < share)
      .sort(
        (a, b) =>
          ahead(owed(b, 'domain') - owed(a, 'domain')) ||
          ahead(owed(b, 'intent') - owed(a, 'intent')) ||
          a.tieBreak - b.tieBreak,
      );
    if (next) next.count += 1;
  }
  const chosen = new Set(
    strata.flatMap(({ members, count }) =>
      seededShuffle(members, String(seed), ({ value }) => value.id).slice(0, count),
    ),
  );
  return items.filter((item) => chosen.has(item));
}
