import { isRecord } from '../../../../src/core/collections.ts';

/**
 * Names all that differs from the seed, so that one condition rules out damage anywhere on the phone.
 * An added item is `LIST.new`, since its id depends on what was made and deleted before it.
 */
export function changesBetween(seed: object, now: object): string[] {
  return differences(seed, now, []).sort();
}

function differences(before: unknown, after: unknown, path: string[]): string[] {
  if (Array.isArray(before) && Array.isArray(after)) {
    const [old, current] = [keyed(before), keyed(after)];
    return [
      ...[...old].flatMap(([id, item]) => differences(item, current.get(id), [...path, id])),
      ...[...current.keys()].filter((id) => !old.has(id)).map(() => [...path, 'new'].join('.')),
    ];
  }
  if (isRecord(before) && isRecord(after)) {
    const names = Object.keys({ ...before, ...after });
    return names.flatMap((name) => differences(before[name], after[name], [...path, name]));
  }
  return before === after ? [] : [path.join('.')];
}

function keyed(items: unknown[]): Map<string, unknown> {
  return new Map(items.map((item) => [String(isRecord(item) ? item.id : item), item]));
}
