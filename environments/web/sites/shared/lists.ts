import { HTTPException } from 'hono/http-exception';

/** Ends the request with the site's 404 page when there is nothing. */
export function found<Item>(item: Item | undefined): Item {
  if (item === undefined) throw new HTTPException(404);
  return item;
}

export function byId<Item extends { id: string }>(items: readonly Item[], id: string): Item {
  return found(items.find((item) => item.id === id));
}

export function remove<Item>(items: Item[], item: Item): void {
  const index = items.indexOf(item);
  if (index >= 0) items.splice(index, 1);
}

/** Adds the item or takes it out, and says whether the list now holds it. */
export function toggle<Item>(items: Item[], item: Item): boolean {
  const adding = !items.includes(item);
  if (adding) items.push(item);
  else remove(items, item);
  return adding;
}

/** Every word of the query occurs in one of the texts. A plural finds its singular. */
export function matchesQuery(query: string, ...texts: string[]): boolean {
  const haystack = texts.join(' ').toLowerCase();
  const words = query.toLowerCase().split(/[\s,"]+/);
  return words.every((word) => haystack.includes(word.replace(/(?<=...)s$/, '')));
}

export interface Ordering<Item> {
  id: string;
  name: string;
  compare(a: Item, b: Item): number;
}

/** Sorts by the ordering with this id, or else by the first. */
export function sortedBy<Item>(items: readonly Item[], orderings: readonly Ordering<Item>[], id: string): Item[] {
  return items.toSorted((orderings.find((ordering) => ordering.id === id) ?? orderings[0])?.compare);
}
