import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { parse } from 'yaml';
import { checkSites } from '../../src/api/check-sites.ts';
import { withDomains } from '../../src/api/domains.ts';
import { selectFor } from '../../src/api/selection.ts';
import { stage } from '../../src/api/staging.ts';
import { envCheckCommand } from '../../src/cli/commands/env-check.ts';
import { checkSite } from '../../src/conformance/site-check.ts';
import { baseUrlOf } from '../../src/core/sites.ts';
import { listenOnLoopback } from '../../src/host/loopback.ts';
import { PACKAGE_ROOT } from '../../src/host/package.ts';
import { writeYaml } from '../support/cli.ts';
import { aTask, scratchFolders, signal } from '../support/values.ts';
import { vwaStandIn } from '../support/vwa-stand-in.js';

const newFolder = scratchFolders();
const say = () => {};

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

async function standIn(name) {
  const { port, close } = await listenOnLoopback(vwaStandIn(name));
  onTestFinished(close);
  vi.stubEnv(name.toUpperCase(), `http://127.0.0.1:${port}`);
}

async function linesOf(findings) {
  const lines = [];
  for await (const { step, status, detail } of findings) lines.push(`${step} ${status}: ${detail}`);
  return lines;
}

const starting = (...starts) => starts.map((start) => expect.stringMatching(new RegExp(`^${start}`)));

test("on a stand-in, the shop's evaluator turns through the REST API, and no reset is claimed", async () => {
  await standIn('shopping');
  expect(await linesOf(checkSites(['vwa-shopping'], { backend: 'url', say, signal }))).toEqual(
    starting('start ok', 'sign-in ok', 'evaluator ok', 'reset not checked: it has no url.reset hook'),
  );
});

test('a reset that answers 200 and undoes nothing fails the command', async () => {
  await standIn('classifieds');
  vi.stubEnv('CLASSIFIEDS_RESET_TOKEN', 'wrong');
  const output = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const status = await envCheckCommand(['vwa-classifieds'], { backend: 'url', json: true }, signal);
  const { ok, steps } = JSON.parse(output.mock.calls.join(''));
  expect([status, ok, steps.map((step) => step.status)]).toEqual([1, false, ['ok', 'ok', 'ok', 'failed']]);
  expect(steps[3]).toMatchObject({ site: 'vwa-classifieds', detail: "the trial's change is still there" });
});

test("Wikipedia's address may hold its landing page, as WebArena has it", async () => {
  const [site] = (await selectFor(['vwa-wikipedia'], {})).sites;
  for (const path of ['/', '/wikipedia_en_all_maxi_2022-05/A/User:The_other_Kiwix_guy/Landing'])
    expect(baseUrlOf(site, 'url', { WIKIPEDIA: `http://box.example:8888${path}` })).toBe('http://box.example:8888');
});

test('a site that is no sandbox is refused before anything is sent to it', async () => {
  const manifest = parse(readFileSync(join(PACKAGE_ROOT, 'docker/sites/vwa-reddit.yaml'), 'utf8'));
  await standIn('reddit');
  const file = writeYaml(newFolder(), 'site.yaml', { ...manifest, url: {} });
  await expect(linesOf(checkSites([file], { backend: 'url', say, signal }))).rejects.toThrow('--allow-writes');
});

test('a task is signed in to two sites that share a host and the name of their cookie', async () => {
  await Promise.all(['reddit', 'shopping'].map(standIn));
  const holds = (url, text) => ({ url, locator: '', required_contents: { must_include: [text] } });
  const program_html = [
    holds('__REDDIT__/user/MarvelsGrantMan136/account', 'Delete this'),
    holds('__SHOPPING__/wishlist/', 'Wish List'),
  ];
  const file = writeYaml(newFolder(), 'task.yaml', {
    ...{ kind: 'task', id: 'both', domain: 'web', goal: 'Look.', site: 'vwa-reddit', start: '/forums' },
    ...{ otherSites: ['vwa-shopping'], alsoSignedIn: ['vwa-shopping'] },
    evaluator: { eval_types: ['program_html'], program_html },
  });
  const { backends, tasks, web } = stage(await selectFor([file], {}), { backend: 'url' });
  const verdict = await withDomains(backends, { say, signal, web }, async (domains) => {
    const environment = domains.get('web').newEnvironment();
    await environment.reset(tasks[0], signal);
    return environment.check(signal).finally(() => environment.dispose());
  });
  expect(verdict).toMatchObject({ passed: true, failures: [] });
});

const ON_TAB = { eval_types: ['program_html'], program_html: [{ url: 'last' }] };

test.each([
  ['a sound site', [false, true, false], {}, 'evaluator ok', 'reset ok'],
  [
    'a check that always holds',
    [true],
    {},
    'evaluator failed: it passes before',
    'reset not checked: evaluator failed',
  ],
  ['a check that never holds', [false, false], {}, 'evaluator failed: it still fails', 'reset not checked'],
  ['no verdict after the reset', [false, true, null], {}, 'evaluator ok', 'reset failed: it gives no verdict'],
  ['a verdict on the tab alone', [false, true], { evaluator: ON_TAB }, 'evaluator ok', 'reset not checked'],
  ['no trial', [], { trial: undefined }, 'evaluator not checked', 'reset not checked: its manifest has no trial'],
])('%s, on a scripted environment', async (_, verdicts, { evaluator, ...fields }, ...expected) => {
  const environment = {
    reset: async () => {},
    observe: async () => ({}),
    check: async () => ({ passed: verdicts.shift(), failures: [] }),
  };
  const manifest = { ready: { path: '/' }, trial: {}, ...fields };
  const site = { manifest, backend: 'docker', task: aTask({ route: [], evaluator }), open: async () => environment };
  expect(await linesOf(checkSite(site, signal))).toEqual(starting('start ok', 'sign-in not checked', ...expected));
});
