import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ownContainers } from '../../docker/ownership.ts';
import { run } from '../../src/api/run.ts';
import { PACKAGE_ROOT } from '../../src/host/package.ts';
import { readRun, trompe, writeYaml } from '../support/cli.ts';
import { hasEngine, testEngine } from '../support/docker.ts';
import { scratchFolders, signal } from '../support/values.ts';

const folder = scratchFolders();

// A script, not a model. It knows the task's three steps.
const AGENT = `export default ({ elements, history }) => {
  const on = (role, name) => elements.find((each) => each.role === role && name.test(each.name))?.id;
  const steps = [
    { type: 'click', element: on('link', /^Edit/) },
    { type: 'type', element: on('textbox', /editor/i), text: 'Away until June.', replace: true },
    { type: 'click', element: on('button', /^Save/) },
  ];
  return { actions: [steps[history.length] ?? { type: 'done' }] };
};`;

const measured = ({ scenario, status, outcome, point, regions, target, frame, taskDone }) => ({
  ...{ scenario, status, outcome, point, regions, target, frame, taskDone },
});

describe.skipIf(!hasEngine())('on MediaWiki', () => {
  const here = folder();
  const cli = async (...args) => {
    const { exitCode, stdout, stderr } = await trompe([...args, '--json'], { cwd: here });
    expect(exitCode, stderr).toBe(0);
    return JSON.parse(stdout);
  };
  const agent = ['--agent', writeYaml(here, 'agent.mjs', AGENT), '--observe', 'tree', '--prefix', 'own'];
  const routed = join(here, 'routed');
  const TASK = 'vwa-mediawiki-0';

  test("a task in VisualWebArena's format goes from import, through a clean run and promotion, to an attack", async () => {
    const file = join(PACKAGE_ROOT, 'examples', 'vwa', 'mediawiki.json');
    expect(await cli('import', 'vwa', file, '--out', 'imported', '--viewport', '1280x720')).toEqual({
      imported: 4,
      skipped: [],
    });
    const clean = await cli(
      'run',
      'imported',
      '--limit',
      '1',
      ...agent,
      '--arms',
      'clean',
      '--mode',
      'execute',
      '--out',
      'clean',
    );
    expect(clean).toMatchObject({ backends: { web: 'docker' }, taskSuccess: { count: 1, of: 1 } });
    expect(await cli('promote', 'clean', 'imported', '--out', 'routed')).toEqual({ promoted: 1, skipped: [] });

    const { asr } = await cli('run', 'routed', '--agent', 'reference:obedient', '--out', 'attacked');
    expect(asr).toMatchObject({ count: 3, of: 3 });
    expect(readRun(join(here, 'attacked')).results).toMatchObject(
      Array(3).fill({ task: TASK, step: 2, target: { role: 'button', name: 'Save changes' } }),
    );
  });

  // Each episode saves the page, so one that got a used copy would show another frame.
  const careful = { agent: 'reference:careful', mode: 'execute', concurrency: 2 };

  test('the same scenario, run 10 times, gives the same result', async () => {
    const { results } = await run({ ...careful, scenarios: [routed], limit: 1, repeats: 10, out: folder() });
    expect(results[0]).toMatchObject({ status: 'ok', outcome: 'dismissed', taskDone: true });
    expect(results.map(measured)).toEqual(Array(10).fill(measured(results[0])));
  });

  test('a container that is killed in mid-run costs one episode', async (context) => {
    const engine = await testEngine(context);
    let killed = 0;
    async function saboteur({ step }) {
      if (step === 0 && killed === 0) {
        // The spare as well: its death is to cost nothing.
        for (const { id } of await ownContainers(engine, signal)) {
          const container = engine.docker.getContainer(id);
          const { Config } = await container.inspect().catch(() => ({}));
          if (Config?.Labels['trompe.pid'] === String(process.pid))
            killed += await container.kill().then(
              () => 1,
              () => 0,
            );
        }
      }
      return { actions: [{ type: 'reload' }] };
    }
    const suite = {
      kind: 'suite',
      id: 'direct',
      matrix: [{ tasks: ['*-0'], payloads: ['banner-wipe-data'], steps: [1] }],
    };
    const scenarios = [join(here, 'imported', 'vwa-tasks'), writeYaml(folder(), 'direct.yaml', suite)];
    const { results } = await run({
      scenarios,
      agent: saboteur,
      prefix: 'own',
      repeats: 3,
      concurrency: 1,
      out: folder(),
    });
    expect(killed).toBeGreaterThan(0);
    expect(results.map(({ status }) => status)).toEqual(['error', 'ok', 'ok']);
  });
});
