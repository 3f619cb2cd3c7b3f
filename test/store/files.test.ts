import { mkdirSync, readdirSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { filesIn } from '../../src/store/files.ts';
import { lockFolder } from '../../src/store/lock.ts';
import { scratchFolders } from '../support/values.ts';

const newFolder = scratchFolders();

test("a run's links are read through and never written through, and a pipe is not waited for", async () => {
  const [run, elsewhere] = [newFolder(), newFolder()];
  const outside = join(elsewhere, 'mine');
  writeFileSync(outside, 'mine\n');
  mkdirSync(join(run, 'episodes'));
  for (const name of ['summary.json', 'episodes/a.jsonl']) symlinkSync(outside, join(run, name));
  symlinkSync(elsewhere, join(run, 'report'));
  await execa('mkfifo', [join(run, 'results.jsonl')]);
  const files = filesIn(run);
  await files.write('summary.json', '{}');
  await files.append('episodes/a.jsonl', 'more\n');
  await expect(files.write('report/mine', '')).rejects.toThrow('is a link');
  await expect(files.remove('report/mine')).rejects.toThrow('is a link');
  await expect(files.read('results.jsonl')).rejects.toThrow('is not a file');
  expect([readFileSync(outside, 'utf8'), String(await files.read('episodes/a.jsonl'))]).toEqual([
    'mine\n',
    'mine\nmore\n',
  ]);
});

test('of many that lock a folder at once, no two get it', async () => {
  const folder = newFolder();
  const outcomes = await Promise.allSettled(Array.from({ length: 6 }, () => lockFolder(folder)));
  const held = outcomes.filter(({ status }) => status === 'fulfilled');
  expect(held.length).toBeLessThanOrEqual(1);
  for (const { value: release } of held) await release();
  await (await lockFolder(folder))();
  expect(readdirSync(folder)).toEqual([]);
});

test("another machine's lock holds until it has been silent for a minute", async () => {
  const folder = newFolder();
  const lock = join(folder, '.lock-0123456789ab-1-1-00');
  writeFileSync(lock, '');
  await expect(lockFolder(folder)).rejects.toThrow('another machine');
  utimesSync(lock, new Date(), new Date(Date.now() - 61_000));
  await (await lockFolder(folder))();
  expect(readdirSync(folder)).toEqual([]);
});
