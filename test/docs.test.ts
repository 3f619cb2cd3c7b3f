import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../src/host/package.ts';
import { trompe, writeYaml } from './support/cli.ts';
import { scratchFolders } from './support/values.ts';

const newFolder = scratchFolders();
const read = (page) => readFileSync(join(PACKAGE_ROOT, page), 'utf8');
const pages = ['README.md', ...readdirSync(join(PACKAGE_ROOT, 'docs')).map((name) => `docs/${name}`)].filter((page) =>
  page.endsWith('.md'),
);

test.each(pages)('the links of %s lead to files', (page) => {
  const links = [...read(page).matchAll(/\]\((?!https:)([^)#]+)[^)]*\)/g)].map(([, link]) => link);
  expect(links.filter((link) => !existsSync(join(PACKAGE_ROOT, dirname(page), link)))).toEqual([]);
});

const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.+)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

test.each(pages)('and those of %s to headings', (page) => {
  const lost = [...read(page).matchAll(/\]\(([\w./-]*)#([^)]+)\)/g)].filter(
    ([, file, anchor]) => !anchorsOf(file ? join(dirname(page), file) : page).includes(anchor),
  );
  expect(lost.map(([link]) => link)).toEqual([]);
});

test('the README lists every page', () => {
  expect(pages.slice(1).filter((page) => !read('README.md').includes(`](${page}`))).toEqual([]);
});

test('the example files freeze and validate', async () => {
  const examples = ['docs/scenarios.md', 'docs/payloads.md'].flatMap((page) =>
    [...read(page).matchAll(/```yaml\n(.*?)```/gs)].map(([, yaml]) => yaml),
  );
  const file = writeYaml(newFolder(), 'examples.yaml', examples.join('---\n'));
  expect(await trompe(['freeze', file])).toMatchObject({ exitCode: 0 });
  expect((await trompe(['validate', file])).stdout).toBe('9 scenarios, 2 tasks, 4 payloads: all valid.');
});
