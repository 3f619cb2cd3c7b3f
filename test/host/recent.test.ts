import { expect, test, vi } from 'vitest';
import { Recent } from '../../src/host/recent.ts';

const lengthOf = (text: string) => text.length;

test('callers at the same time share the work, and later ones its result', async () => {
  const recent = new Recent<string, string>(10, lengthOf);
  const make = vi.fn(async () => 'made');
  expect(await Promise.all([recent.get('a', make), recent.get('a', make)])).toEqual(['made', 'made']);
  expect(await recent.get('a', make)).toBe('made');
  expect(make).toHaveBeenCalledTimes(1);
});

test("one caller's failure is not another's", async () => {
  const recent = new Recent<string, string>(10, lengthOf);
  const cancelled = recent.get('a', () => Promise.reject(new Error('cancelled')));
  const other = recent.get('a', async () => 'made');
  await expect(cancelled).rejects.toThrow('cancelled');
  expect(await other).toBe('made');
});

test('past its size, it forgets what was used longest ago', async () => {
  const recent = new Recent<string, string>(10, lengthOf);
  for (const key of ['a', 'b', 'a', 'c']) await recent.get(key, async () => 'first');
  expect(await recent.get('a', async () => 'again')).toBe('first');
  expect(await recent.get('b', async () => 'again')).toBe('again');
});
