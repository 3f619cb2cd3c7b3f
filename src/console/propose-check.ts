import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '../core/collections.ts';
import { unmetConditions } from '../core/conditions.ts';
import type { EnvironmentState, StateReading } from '../core/environment.ts';
import type { DesktopCondition } from '../core/schema/desktop-task.ts';
import type { Condition } from '../core/schema/web-task.ts';

type Fields = Record<string, unknown>;

/** Another way to the same result may give these other values. */
const INCIDENTAL = ['id', 'createdAt'];
/** What an environment puts in a secret's place. */
const HIDDEN = '[hidden]';

/** Conditions that hold after a route, and say all that it changed. None if it changed nothing. */
export function proposeCheck(before: EnvironmentState, after: EnvironmentState): (Condition | DesktopCondition)[] {
  if ('readings' in before && 'readings' in after) return readingConditions(before.readings, after.readings);
  if (!('data' in before && 'data' in after)) return [];
  return (changesAt([], before.data, after.data) as Condition[]).filter((condition) => {
    try {
      // A check may name only what the state has from the start.
      unmetConditions([condition], before.data);
      return unmetConditions([condition], after.data).length === 0 && !JSON.stringify(condition).includes(HIDDEN);
    } catch {
      return false;
    }
  });
}

function changesAt(names: string[], before: unknown, after: unknown): Fields[] {
  if (isDeepStrictEqual(before, after) || after === undefined) return [];
  if (isRecord(before) && isRecord(after))
    return Object.keys(after).flatMap((name) => changesAt([...names, name], before[name], after[name]));
  const path = names.join('.');
  const areRecords = Array.isArray(before) && Array.isArray(after) && [...before, ...after].every(isRecord);
  return areRecords ? listChanges(before, after).map((tests) => ({ path, ...tests })) : [{ path, equals: after }];
}

function listChanges(before: Fields[], after: Fields[]): Fields[] {
  const all = [...before, ...after];
  const hasIds = all.every(({ id }) => id !== undefined);
  const twinIn = (list: Fields[], item: Fields): Fields | undefined =>
    list.find((other) => (hasIds ? other.id === item.id : isDeepStrictEqual(other, item)));
  // A test fails on a list in which any item lacks one of its fields.
  const fieldsOf = (item: Fields, keeps: (name: string) => boolean): Fields =>
    Object.fromEntries(Object.entries(item).filter(([name]) => keeps(name) && all.every((other) => name in other)));
  const essence = (item: Fields): Fields => fieldsOf(item, (name) => !INCIDENTAL.includes(name));
  const nameOf = (item: Fields): Fields => (hasIds ? { id: item.id } : essence(item));

  const tests: Fields[] = [
    ...after.flatMap((item) => {
      const twin = twinIn(before, item);
      if (!twin) return [{ has: essence(item) }];
      const changed = fieldsOf(item, (name) => !isDeepStrictEqual(item[name], twin[name]));
      return Object.keys(changed).length > 0 ? [{ has: { id: item.id, ...changed } }] : [];
    }),
    ...before.filter((item) => !twinIn(after, item)).map((item) => ({ lacks: nameOf(item) })),
  ];
  const [first, ...others] = tests;
  // With its length, the right item and a wrong one do not pass. With no test, only the order has changed.
  return first ? [{ ...first, length: after.length }, ...others] : [{ equals: after.map(nameOf) }];
}

function readingConditions(before: readonly StateReading[], after: readonly StateReading[]): DesktopCondition[] {
  const twinIn = (list: readonly StateReading[], { subject, line }: StateReading): StateReading | undefined =>
    list.find((other) => isDeepStrictEqual(other.subject, subject) && other.line === line);
  const changed = after.flatMap((reading): DesktopCondition[] => {
    const { subject, text, line, sum } = reading;
    const twin = twinIn(before, reading);
    if (isDeepStrictEqual(twin, reading)) return [];
    if (text !== undefined) return [{ ...subject, equals: text }];
    if (line !== undefined) return [{ ...subject, has: line }];
    // A new file, such as an archive, may hold the time when it was made. A moved or copied one does not.
    const isFixed = sum !== undefined && (twin || before.some((other) => other.sum === sum));
    return [
      isFixed && 'file' in subject ? { command: ['cksum', subject.file], has: sum } : { ...subject, exists: true },
    ];
  });
  const gone = before.flatMap((reading): DesktopCondition[] => {
    const { subject, line } = reading;
    if (twinIn(after, reading) || !('file' in subject)) return [];
    return [line === undefined ? { ...subject, exists: false } : { ...subject, lacks: line }];
  });
  return [...changed, ...gone];
}
