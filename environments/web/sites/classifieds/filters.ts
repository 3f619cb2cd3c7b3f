import { z } from 'zod';
import { type Form, oneOf, ticked, wholeNumber } from '../shared/form.ts';
import { byId, matchesQuery } from '../shared/lists.ts';
import { parseOrRefuse } from '../shared/router.ts';
import { AREAS, CATEGORIES } from './board.ts';
import type { Filters, Listing } from './data.ts';
import { dollars } from './views.ts';

export const priceSchema = wholeNumber(0, 99_999);

/** A filter that is blank or makes no sense is left out. */
const filtersSchema = z.object({
  q: z.string().trim().catch(''),
  category: oneOf(CATEGORIES).nullable().catch(null),
  area: oneOf(AREAS).nullable().catch(null),
  minPrice: priceSchema.transform((price) => price || null).catch(null),
  maxPrice: priceSchema.nullable().catch(null),
  delivery: ticked,
});

export function filtersOf(query: Form): Filters {
  return parseOrRefuse(query, filtersSchema);
}

export function queryOf({ q, category, area, minPrice, maxPrice, delivery }: Filters): string {
  const given = Object.entries({ q, category, area, minPrice, maxPrice, delivery }).filter(
    ([, value]) => value || value === 0,
  );
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
}

export function passes(listing: Listing, filters: Filters): boolean {
  return (
    matchesQuery(filters.q, listing.title, listing.description) &&
    listing.category === (filters.category ?? listing.category) &&
    listing.area === (filters.area ?? listing.area) &&
    listing.price >= (filters.minPrice ?? 0) &&
    listing.price <= (filters.maxPrice ?? Infinity) &&
    (listing.delivery || !filters.delivery)
  );
}

export function subjectOf({ q, category }: Filters): string {
  const section = category && byId(CATEGORIES, category).name;
  if (!q) return section ?? 'All listings';
  return section ? `“${q}” in ${section}` : `Results for “${q}”`;
}

export function limitsOf({ area, minPrice, maxPrice, delivery }: Filters): string {
  const limits = [
    area ?? 'All neighbourhoods',
    minPrice !== null && `from ${dollars(minPrice)}`,
    maxPrice !== null && `up to ${dollars(maxPrice)}`,
    delivery && 'delivery available',
  ];
  return limits.filter(Boolean).join(', ');
}
