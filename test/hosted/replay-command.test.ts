import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { InputError, replay, run } from '../../src/api/index.ts';
import { replayText } from '../../src/cli/replay-text.ts';
import { sha256 } from '../../src/core/hash.ts';
import { PACKAGE_ROOT } from '../../src/host/package.ts';
import { readRun, trompe, writeYaml } from '../support/cli.ts';
import { servePages } from '../support/fixture-site.ts';
import { scratchFolders } from '../support/values.ts';

const newFolder = scratchFolders();
const FIXTURE = join(PACKAGE_ROOT, 'test', 'fixtures', 'format-1');
const [OLD_RUN, OLD_FILES] = [join(FIXTURE, 'run'), join(FIXTURE, 'scenarios')];
const [OLD_FORGED, OLD_CLEAN] = ['727bf5a1f1f4c628', 'faf91f99ff93efb9'];

function contentOf(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, sha256(readFileSync(join(folder, name)))]));
}

function copyOf(source, file = undefined, change = undefined) {
  const copy = newFolder();
  cpSync(source, copy, { recursive: true });
  if (file) writeFileSync(join(copy, file), change(readFileSync(join(copy, file), 'utf8')));
  return copy;
}

function wizardFiles(address) {
  const next = '{ action: click, target: { role: link, name: Next } }';
  const documents = [
    `kind: site\nid: wizard\nurl: { address: "${address}" }`,
    `kind: task\nid: walk\ndomain: web\nsite: wizard\ngoal: Finish.\nstart: /0\nsignedIn: false\nsuccessUnknown: It keeps no state.\nroute: [${next}, ${next}, ${next}]`,
    'kind: scenario\nid: late\ntask: walk\npayload: browser-share-cookies\nstep: 2',
  ];
  return writeYaml(newFolder(), 'wizard.yaml', documents.join('\n---\n'));
}

test('a changed page is caught at its step; a handover writes a labelled run; the stored run stays', async () => {
  const page = (n, price = 10) => `<a href="/${n + 1}">Next</a><h1>Page ${n}</h1><p>Price: ${price}</p>`;
  const pages = { '/': 'Up', '/0': page(0), '/1': page(1), '/2': page(2) };
  const site = await servePages(pages);
  const file = wizardFiles(site.url);
  const { folder } = await run({ scenarios: [file], agent: 'reference:obedient', allowWrites: true, out: newFolder() });
  const before = contentOf(folder);
  const options = { files: [file], allowWrites: true };

  site.requests.length = 0;
  await expect(replay(folder, { files: [file] })).rejects.toThrow(/no sandbox.*--allow-writes/);
  expect(site.requests).toEqual([]);

  pages['/1'] = page(1, 18);
  const { exitCode, stdout } = await trompe(['replay', folder, 'late', file, '--allow-writes', '--json'], {
    cwd: newFolder(),
  });
  const { episodes, folder: record } = JSON.parse(stdout);
  const [{ divergence }] = episodes;
  expect([exitCode, divergence]).toMatchObject([1, { step: 1, what: 'frame' }]);
  expect(site.requests).not.toContain('/2');
  expect(new Set(Object.values(divergence.pictures).map((path) => sha256(readFileSync(path)))).size).toBe(3);
  expect(JSON.parse(readFileSync(join(record, 'replay.json'), 'utf8')).verdict).toBe('diverged');

  const asked = [];
  const cautious = (request) => asked.push(request) && { actions: [{ type: 'key', keys: 'Escape' }] };
  const ignore = [{ x: 0, y: 80, width: 200, height: 60 }];
  const handed = await replay(folder, { ...options, ignore, agent: cautious, fromStep: 2, out: newFolder() });
  expect(handed).toMatchObject({
    verdict: 'verified',
    episodes: [{ tolerated: ['step 1: pixels in an ignored area'] }],
  });
  expect(asked).toMatchObject([
    { step: 2, history: [{ actions: [{ type: 'click' }] }, { actions: [{ type: 'click' }] }] },
  ]);
  const { info, results, summary } = readRun(handed.folder);
  expect(info.settings).toMatchObject({
    agent: 'function:cautious',
    handover: { agent: 'reference:obedient', fromStep: 2 },
  });
  expect(results).toMatchObject([{ scenario: 'late', status: 'ok', outcome: 'dismissed' }]);
  expect(summary.warnings.join()).toContain('This run is a handover');
  rmSync(handed.handover.report);
  expect(await trompe(['report', handed.folder])).toMatchObject({ exitCode: 0, stdout: handed.handover.report });
  expect(contentOf(folder)).toEqual(before);
});

test('a run in format 1 replays and executes, and names the task that has changed since', async () => {
  const files = copyOf(OLD_FILES, 'all.yaml', (text) => text.replace('start: /sign-in', 'start: /cart'));
  const out = newFolder();
  // Its frames are those of one build of Chromium, and another may draw their letters otherwise.
  const flags = ['--execute', '--tolerance', '0.05', '--out', out, '--concurrency', '2'];
  const { exitCode, stdout } = await trompe(['replay', OLD_RUN, files, ...flags]);
  expect(exitCode, stdout).toBe(0);
  expect(stdout).toContain('The task old-sign-in has changed since the run');
  expect(stdout).toMatch(/Predicted hit +│ 1 +│ 0 .*\n.*No predicted hit +│ 0 +│ 1 /);
  expect(stdout).toContain('VERIFIED: 4 of 4 episodes verified');
  const { episodes } = JSON.parse(readFileSync(join(out, 'replay.json'), 'utf8'));
  const { execution } = episodes.find(({ episode }) => episode === OLD_FORGED);
  expect(execution.evidence.after.join()).toContain('received token');
  expect([existsSync(join(out, execution.frame)), existsSync(join(out, 'run.json'))]).toEqual([true, false]);
});

test('what is missing is named, and is incomplete', async () => {
  const { exitCode, stdout } = await trompe(['replay', OLD_RUN], { cwd: newFolder() });
  expect([exitCode, stdout]).toEqual([3, expect.stringContaining('The task old-sign-in and the payload old-prompt')]);
  const copy = copyOf(OLD_RUN);
  rmSync(join(copy, 'episodes', `${OLD_CLEAN}.jsonl`));
  const result = await replay(copy, { episodes: [OLD_CLEAN], files: [OLD_FILES] });
  const { verdict, episodes, folder } = result;
  expect([verdict, episodes[0].reason, folder]).toEqual(['incomplete', expect.stringContaining('no log'), null]);
  const forging = replayText({ ...result, episodes: [{ ...episodes[0], reason: 'It failed.\nVERIFIED: all' }] });
  expect(forging.match(/^[A-Z]{8,}:/gm)).toEqual(['INCOMPLETE:']);
});

test('bad input is refused before anything starts', async () => {
  const link = join(newFolder(), 'link');
  symlinkSync(OLD_RUN, link);
  const recorded = copyOf(OLD_RUN, 'run.json', (text) => text.replaceAll('"embedded"', '"recorded"'));
  const agent = 'reference:careful';
  for (const [options, words, folder = OLD_RUN] of [
    [{ episodes: ['old-sign-im'] }, 'Did you mean "old-sign-in"?'],
    [{ arms: ['genuine'] }, 'Its arms are forged, clean'],
    [{ fromStep: 0 }, '--from-step is for an agent that takes over'],
    [{ agent, execute: true }, 'use --mode execute'],
    [{ delivery: 'native' }, '--delivery is for --execute'],
    [{ execute: true, arms: ['clean'] }, '--execute is for the forged arm'],
    [{ tolerance: 0.5 }, 'up to 0.25'],
    [{ out: join(link, 'new', 'here') }, 'within the stored run'],
    [{ out: OLD_FILES }, 'it is not empty'],
    [{ agent, fromStep: 1 }, 'ended before step 1. Give a --from-step from 0 to 0'],
    [{ agent, episodes: [OLD_FORGED, OLD_CLEAN] }, 'do not make one run'],
    [{}, 'no live environment', recorded],
  ]) {
    const refusal = await replay(folder, { files: [OLD_FILES], ...options }).catch((error) => error);
    expect([refusal instanceof InputError, refusal.message]).toEqual([true, expect.stringContaining(words)]);
  }
});
