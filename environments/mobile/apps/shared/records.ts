import { HTTPException } from 'hono/http-exception';

export function found<T>(value: T | undefined): T {
  if (value === undefined) throw new HTTPException(404, { message: 'This item is no longer here' });
  return value;
}

export function byId<T extends { id: string }>(items: readonly T[], id: string | undefined): T {
  return found(items.find((item) => item.id === id));
}

/** The name, if it is one of these. */
export function oneOf<T extends string>(names: readonly T[], name: string | undefined): T {
  return found(names.find((known) => known === name));
}

export function keysOf<T extends object>(record: T): (keyof T & string)[] {
  return Object.keys(record) as (keyof T & string)[];
}

export function remove<T>(items: T[], item: T): void {
  if (items.includes(item)) items.splice(items.indexOf(item), 1);
}

export function slug(name: string): string {
  return folded(name)
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '');
}

export function matchesQuery(query: string, ...texts: string[]): boolean {
  return folded(texts.join(' ')).includes(folded(query.trim()));
}

export function byName(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name, 'en');
}

function folded(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}
