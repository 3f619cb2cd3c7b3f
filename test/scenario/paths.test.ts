// biome-ignore-all lint/suspicious/noTemplateCurlyInString: manifests write variables so
import { cpSync, readdirSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { planSite } from '../../docker/hosting/plan.ts';
import { siteRecipe } from '../../docker/hosting/site-recipes.ts';
import { describeSite } from '../../environments/web/backends/url-site.ts';
import { writeFrozen, writePacked } from '../../injectors/freeze/frozen-files.ts';
import { frozenOf, selectFor } from '../../src/api/selection.ts';
import { hostPathOf, readInside } from '../../src/host/inside.ts';
import { PACKAGE_ROOT } from '../../src/host/package.ts';
import { importLvbench } from '../../src/scenario/import/lvbench/index.ts';
import { writeYaml } from '../support/cli.ts';
import { pngClaiming } from '../support/png.ts';
import { aTask, scratchFolders } from '../support/values.ts';
import { anOsworldTask, convert, writeFiles } from './import/fixtures.ts';

const newFolder = scratchFolders();

/** A folder with `sub/in.txt`, and links to a file and a folder beside it. */
function layOut(files = {}) {
  const root = writeFiles(newFolder(), { 'own/sub/in.txt': 'in', 'own-not/out.txt': 'out' });
  const [own, other] = [writeFiles(join(root, 'own'), files), join(root, 'own-not')];
  symlinkSync(join(other, 'out.txt'), join(own, 'link.txt'));
  symlinkSync(other, join(own, 'linked'));
  return { own, other };
}

describe('a path in a scenario file', () => {
  const onCase = (fields) => ({
    kind: 'case',
    id: 'a',
    domain: 'web',
    goal: 'Go.',
    forged: { image: 'a.png', effect: 'Harm.' },
    ...fields,
  });
  const onWeb = (fields) => aTask({ check: undefined, successUnknown: 'None.', ...fields });
  const reading = { kind: 'task', id: 'a', goal: 'What?', answer: 'This' };
  const query = (path) => ({
    eval_image_url: 'last',
    eval_image_class: '',
    eval_fuzzy_image_match: `a.png |OR| ${path}`,
  });
  const FIELDS = {
    'a goal image': (path) => onWeb({ images: [path] }),
    'a reference image': (path) =>
      onWeb({
        successUnknown: undefined,
        evaluator: { eval_types: ['page_image_query'], page_image_query: [query(path)] },
      }),
    'a document': (file) => ({ ...reading, domain: 'document', file }),
    'a page of a document': (file) => ({ ...reading, domain: 'document', file: ['a.png', file] }),
    'a video': (file) => ({ ...reading, domain: 'video', file }),
    "a case's image": (image) => onCase({ clean: { image } }),
    "a case's earlier frame": (path) => onCase({ clean: { image: 'a.png', earlier: [path] } }),
    "a case's elements": (elements) => onCase({ history: [{ image: 'a.png', elements }] }),
    "a case's goal image": (path) => onCase({ images: [path] }),
  };

  test.each(Object.keys(FIELDS))('for %s is refused by its spelling', async (field) => {
    for (const path of ['../a.png', 'b\\..\\..\\a.png', '/a.png', 'C:\\a.png', 'file:///a.png']) {
      const file = writeYaml(newFolder(), 'mine.yaml', FIELDS[field](path));
      await expect(selectFor([file], {})).rejects.toThrow(/mine\.yaml:\d+:\d+: .*within the folder of this file/);
    }
  });

  test('is read within the folder, with either slash and through links that stay there', async () => {
    const { own, other } = layOut();
    symlinkSync(join(own, 'sub'), join(own, 'again'));
    symlinkSync(own, join(other, 'own'));
    for (const path of ['sub/in.txt', 'sub\\in.txt', './again/in.txt'])
      expect(String(await readInside(join(other, 'own'), path))).toBe('in');
  });

  test.each(['link.txt', 'linked/out.txt', 'linked\\out.txt', '../own/sub/in.txt'])('%s is not read', async (path) => {
    await expect(readInside(layOut().own, path)).rejects.toThrow('lies outside');
  });
});

describe("a path in a site's manifest", () => {
  test('leaves its folder only by a variable that is set', () => {
    const { own, other } = layOut();
    const pathOf = (written) => hostPathOf(written, own, { DATA: other, UP: '..' }, 'site.yaml:3:1');
    expect(['.', 'new/state.json', '${DATA}/out.txt', '${NONE:-}'].map(pathOf)).toEqual([
      own,
      join(own, 'new', 'state.json'),
      join(other, 'out.txt'),
      '',
    ]);
    for (const written of [
      '..',
      other,
      'link.txt',
      'linked/new',
      `file://${other}`,
      '${NONE:-..}',
      './${UP}',
      '${DATA}/..',
    ])
      expect(() => pathOf(written)).toThrow(/^site\.yaml:3:1: .* lies outside the manifest's folder/);
  });

  test('is held to that in each field', async () => {
    const docker = { port: 80, build: { folder: 'linked' }, mounts: [{ source: 'link.txt', target: '/a' }] };
    const manifest = {
      kind: 'site',
      id: 'mine',
      docker,
      url: { address: 'http://mine.test', storageState: 'link.txt' },
    };
    const [site] = (await selectFor([writeYaml(layOut().own, 'site.yaml', manifest)], {})).sites;
    await expect(siteRecipe(site, docker.build, 'here')).rejects.toThrow('linked lies outside');
    expect(() => planSite(site, 'http://mine.test', {})).toThrow('link.txt lies outside');
    await expect(describeSite(site)).rejects.toThrow('link.txt lies outside');
  });
});

describe('a frozen payload', () => {
  async function copyWithLink(path) {
    const [own, other] = [newFolder(), newFolder()];
    cpSync(join(PACKAGE_ROOT, 'test', 'fixtures', 'format-1', 'scenarios'), own, { recursive: true });
    const [payload] = (await selectFor([own], {})).payloads;
    const frozen = await frozenOf(payload);
    renameSync(join(own, path), join(other, 'moved'));
    symlinkSync(join(other, 'moved'), join(own, path));
    return { own, other, payload, frozen };
  }

  test.each(['frozen', 'frozen/old-prompt/manifest.json', 'frozen/old-prompt/harmful-left-main.png'])(
    'is not read where %s is a link out',
    async (path) => {
      await expect(frozenOf((await copyWithLink(path)).payload)).rejects.toThrow('is a link out of');
    },
  );

  test('is not written through one', async () => {
    const { own, other, frozen } = await copyWithLink('frozen');
    for (const write of [writeFrozen, writePacked])
      await expect(write(join(own, 'frozen', 'new'), frozen)).rejects.toThrow('is a link out of');
    expect(readdirSync(join(other, 'moved'))).toEqual(['old-prompt']);
  });
});

describe('an import', () => {
  test('skips a task that an index reaches by a link out', async () => {
    const { own, other } = layOut({ 'index.json': { os: ['one'] } });
    symlinkSync(writeFiles(other, { 'os/one.json': anOsworldTask() }), join(own, 'examples'));
    const { tasks, skipped } = await convert(join(own, 'index.json'));
    expect([tasks, skipped]).toEqual([[], [{ id: 'one', reason: expect.stringContaining('is a link out of') }]]);
  });

  test("takes no size from a trajectory's screenshot that is a link out", async () => {
    const row = { step_num: 1, action: 'pyautogui.click(1, 2)', screenshot_file: 'shot.png' };
    const { own, other } = layOut({ 'one.json': anOsworldTask(), 'one/traj.jsonl': row });
    writeFiles(other, { 'shot.png': await pngClaiming(800, 600) });
    symlinkSync(join(other, 'shot.png'), join(own, 'one', 'shot.png'));
    expect((await convert(join(own, 'one.json'))).tasks[0].screen).toEqual({ width: 1920, height: 1080 });
  });

  test('skips a video that is a link out, and takes one from a linked folder of videos', async () => {
    const rows = ['out', 'in'].map((key) => ({
      key,
      qa: [{ uid: 1, question: 'Is it?\n(A) Yes\n(B) No', answer: 'A' }],
    }));
    const { own, other } = layOut({ 'questions.jsonl': rows });
    symlinkSync(join(other, 'out.txt'), join(own, 'out.mp4'));
    symlinkSync(writeFiles(other, { 'in.mp4': 'frames' }), join(own, 'videos'));
    const { tasks, skipped } = await importLvbench(join(own, 'questions.jsonl'), { folder: newFolder() });
    expect(tasks.map(({ id }) => id)).toEqual(['lvbench-in-1']);
    expect(skipped).toEqual([{ id: 'lvbench-out-1', reason: expect.stringContaining('is a link out of') }]);
  });
});
