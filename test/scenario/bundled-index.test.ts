import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { BUNDLED_SCENARIOS } from '../../src/host/package.ts';
import { indexFileOf, readIndex } from '../../src/scenario/bundled-index.ts';
import { bundledPaths, indexBundled, loadBundled, loadCatalog } from '../../src/scenario/catalog.ts';
import { scenarioFilesAt } from '../../src/scenario/files.ts';
import { trompe } from '../support/cli.ts';
import { scratchFolders } from '../support/values.ts';

const newFolder = scratchFolders();

const seen = (catalog) =>
  Object.entries(catalog).map(([kind, table]) => [
    kind,
    [...table].map(([id, { value, file, placeOf }]) => [id, value, file, placeOf('id')]),
  ]);

test('the built index has every bundled file, and gives the values, order and places that the files do', async () => {
  const paths = bundledPaths(BUNDLED_SCENARIOS);
  const files = (await Promise.all(paths.map((path) => scenarioFilesAt(path)))).flat();
  expect(Object.keys(readIndex(indexFileOf(BUNDLED_SCENARIOS)))).toHaveLength(files.length);
  expect(seen(await loadBundled(BUNDLED_SCENARIOS))).toStrictEqual(seen(await loadCatalog(paths)));
});

test('a file that was edited since the build, or an index that is cut short, is read from the text', async () => {
  const folder = join(newFolder(), 'scenarios');
  const [index, [first, second]] = [indexFileOf(folder), bundledPaths(folder).map((path) => join(path, 'one.yaml'))];
  const write = (file, text) => {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  };
  write(first, '{ task: a, payload: b, step: 1 }');
  write(second, '{ task: c, payload: d, step: 1 }');
  write(index, JSON.stringify(await indexBundled(folder)));
  const ids = async () => [...(await loadBundled(folder)).scenarios.keys()];
  write(first, '{ task: a, payload: b, step: 2 }');
  expect(await ids()).toEqual(['a.b.s2', 'c.d.s1']);
  write(index, readFileSync(index, 'utf8').slice(0, -9));
  expect(await ids()).toEqual(['a.b.s2', 'c.d.s1']);
});

test('list loads neither the schemas nor the YAML parser', async () => {
  const { stdout, stderr } = await trompe(['list', '--json'], { env: { NODE_DEBUG: 'esm,module' } });
  expect(JSON.parse(stdout).length).toBeGreaterThan(1000);
  expect(stderr).toContain('bundled-index');
  expect(stderr.match(/node_modules.(zod|yaml)\b/)?.[0]).toBeUndefined();
});
