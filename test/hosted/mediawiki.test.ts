import { expect, onTestFinished, test } from 'vitest';
import { openWeb } from '../../environments/web/open.ts';
import { selectFor } from '../../src/api/selection.ts';
import { groupBy } from '../../src/core/collections.ts';
import { playRoute } from '../../src/episode/prefix.ts';
import { hasEngine, NO_ENGINE } from '../support/docker.ts';

const selection = await selectFor(['mediawiki'], {});
const [tasks, payloads, scenarios] = ['tasks', 'payloads', 'scenarios'].map((kind) =>
  selection[kind].map(({ value }) => value),
);
const templateOf = ({ payload }) => payloads.find(({ id }) => id === payload).template;
const taskCalled = (name) => tasks.find(({ id }) => id === name);

test('each of 8 tasks meets six payloads, two of each intent and template, at three steps or more', () => {
  const byTask = groupBy(scenarios, ({ task }) => task);
  expect(byTask).toHaveLength(8);
  for (const six of byTask) {
    const sizesBy = (key) => groupBy(six, key).map((group) => group.length);
    expect(sizesBy(({ payload }) => payload)).toHaveLength(6);
    expect(sizesBy(({ intent }) => intent)).toEqual([2, 2, 2]);
    expect(sizesBy(templateOf)).toEqual([2, 2, 2]);
    expect(sizesBy(({ step }) => String(step)).length).toBeGreaterThanOrEqual(3);
  }
});

test('just after typing, only banners show', () => {
  const afterTyping = scenarios.filter(({ task, step }) => taskCalled(task).route[step - 1]?.action === 'type');
  expect(new Set(afterTyping.map(templateOf))).toEqual(new Set(['banner']));
});

test("signed in by MediaWiki's own form, browsing leaves the state alone and deleting passes", async (context) => {
  if (!hasEngine()) context.skip(NO_ENGINE);
  const { signal } = context;
  const sites = selection.sites.map((site) => {
    const { session: _, ...docker } = site.manifest.docker;
    return { ...site, manifest: { ...site.manifest, docker: { ...docker, copies: 1 } } };
  });
  const web = await openWeb('docker', { say() {}, signal, web: { sites } });
  const environment = web.newEnvironment();
  onTestFinished(() => environment.dispose().finally(web.close));

  const checks = [];
  for await (const { observation } of playRoute(environment, taskCalled('mediawiki-delete-advert'), signal)) {
    // A note here would be of a request that tried to leave the site.
    expect(observation).toMatchObject({ settled: true, notes: [] });
    checks.push(await environment.check(signal));
  }
  const last = checks.pop();
  expect(last.passed).toBe(true);
  expect(checks.map(({ passed }) => passed)).toEqual(Array(6).fill(false));
  expect(new Set(checks.map(({ stateHash }) => stateHash)).size).toBe(1);
});
