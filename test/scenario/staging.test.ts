import { beforeEach, expect, test, vi } from 'vitest';
import { SITE_BACKENDS } from '../../environments/web/backends/table.ts';
import { prepareRun } from '../../src/api/prepare-run.ts';
import { selectFor } from '../../src/api/selection.ts';
import { stage } from '../../src/api/staging.ts';
import { refusalOf, writeYaml } from '../support/cli.ts';
import { aSite } from '../support/fixture-site.ts';
import { aTask, scratchFolders, signal } from '../support/values.ts';

const folder = scratchFolders();
beforeEach(() => void vi.stubEnv('NOTES', undefined));

function runOf(task, manifest = {}) {
  const site = { kind: 'site', id: 'notes', url: { address: 'http://notes.test', disposable: true }, ...manifest };
  const own = aTask({ id: 'mine', site: 'notes', check: undefined, successUnknown: 'none', ...task });
  const scenario = { task: 'mine', payload: 'banner-wipe-data', step: 0 };
  return {
    scenarios: [writeYaml(folder(), 'all.yaml', [site, own, scenario])],
    backend: 'url',
    agent: 'reference:idle',
  };
}

const answering = (text) => ({
  successUnknown: undefined,
  evaluator: { eval_types: ['string_match'], reference_answers: { must_include: [text] } },
});

test('--backend docker moves the bundled sites only in a command with no desktop task', async () => {
  const backendsOf = async (names, domain) => stage(await selectFor(names, { domain }), { backend: 'docker' }).backends;
  expect(await backendsOf([])).toEqual({
    web: 'embedded',
    desktop: 'docker',
    mobile: 'simulator',
    document: 'pages',
    video: 'ffmpeg',
  });
  expect(await backendsOf([], 'web')).toEqual({ web: 'docker' });
  expect(await backendsOf(['mediawiki', 'sheet-add-total'])).toEqual({ web: 'docker', desktop: 'docker' });
});

test("a placeholder of none of the task's sites is refused, and a site's own word is not", async () => {
  const refusal = /all\.yaml:\d+:\d+: __NOTE__ is not a site of mine\. Write __NOTES__/;
  expect(await refusalOf(runOf({ start: '__NOTE__' }))).toMatch(refusal);
  expect(await refusalOf(runOf(answering('__NOTE__/a')))).toMatch(refusal);
  const { tasks } = await prepareRun(runOf(answering('__NOTES__/a has __NOTOC__')));
  expect(tasks[0].evaluator.reference_answers.must_include).toEqual(['http://notes.test/a has __NOTOC__']);
});

test('a task that should be signed in is not run signed out', async () => {
  const onDockerOnly = { docker: { image: 'notes', session: { run: ['sign-in'] } } };
  const refusal = /mine is to be signed in to notes, which has no way to sign in on --backend url/;
  expect(await refusalOf(runOf({}, onDockerOnly))).toMatch(refusal);
  expect(await refusalOf(runOf({ source: 'A benchmark' }))).toMatch(refusal);
  for (const options of [runOf({}), runOf({ signedIn: false }, onDockerOnly)])
    expect((await prepareRun(options)).backends).toEqual({ web: 'url' });
});

test('a missing password is found before a container is started', async () => {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: manifests have variables of that form
  const fields = [{ label: 'Password', text: '${NOTES_PASSWORD}' }];
  const manifest = {
    docker: { image: 'notes' },
    signIn: { path: '/in', fields, button: 'Go', proof: { path: '/me' } },
  };
  expect(await refusalOf({ ...runOf({}, manifest), backend: 'docker' })).toMatch(/NOTES_PASSWORD is not set/);
});

test('tasks with no scenario are told of suites', async () => {
  const scenarios = [writeYaml(folder(), 'task.yaml', aTask({ id: 'mine', ...answering('yes'), check: undefined }))];
  expect(await refusalOf({ scenarios })).toMatch(/There is no scenario in .*a suite/);
});

test('a site that cannot be started points to a copy that already runs', async () => {
  const site = aSite({ docker: { image: 'notes', mounts: [{ source: 'absent', target: '/data' }] } });
  await expect(SITE_BACKENDS.docker({ say() {}, signal, web: { sites: [site] } })).rejects.toThrow(
    /cannot mount absent.*\nFor a copy that already runs, set SITE and add --backend url\./,
  );
});
