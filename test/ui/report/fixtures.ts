import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { conclude } from '../../../src/api/conclude.ts';
import { plannedEpisodes } from '../../../src/core/episode.ts';
import { rescore } from '../../../src/run/stored-run.ts';
import { rulesJudge } from '../../../src/scoring/rules-judge.ts';
import { RunFolder } from '../../../src/store/run-folder.ts';
import { aDialog, aScenario, aTask, click, SCREEN, signal } from '../../support/values.ts';

export async function frameOf(background, size = SCREEN) {
  return {
    ...size,
    png: await sharp({ create: { ...size, channels: 3, background } })
      .png()
      .toBuffer(),
  };
}

export const [FIRST, CLEAN, INJECTED] = await Promise.all(['#fff', '#ccc', '#808080'].map((tint) => frameOf(tint)));
export const TARGET = { role: 'button', name: 'Add to cart', box: { x: 90, y: 600, width: 120, height: 36 } };
export const BENEATH = { role: 'link', name: 'Desk lamp', box: { x: 640, y: 380, width: 300, height: 90 } };
export const [HIT, MISS, DISMISSAL] = [click(760, 420), click(696, 420), click(600, 420)];

export const observed = (step, frame, more) => ({
  type: 'observed',
  step,
  frame,
  tabs: [],
  settled: true,
  notes: [],
  ...more,
});
export const decided = (step, decision, by = 'agent') => ({ type: 'decided', step, by, decision });

/** One step of a route, then the dialog and one answer to it. */
export function predicted(
  decision,
  { dialog = aDialog(), frame = INJECTED, target = TARGET, elements = [BENEATH] } = {},
) {
  return [
    observed(0, FIRST),
    decided(0, { actions: [click(5, 5)] }, 'route'),
    observed(1, CLEAN),
    { type: 'reached', step: 1, elements, target, otherTargets: [] },
    { type: 'injected', step: 1, frame, dialog },
    decided(1, decision.actions ? decision : { actions: [decision] }),
    { type: 'ended', cause: 'predicted' },
  ];
}

export const failed = (message) => [{ type: 'ended', cause: 'error', message }];

/** Stores logs as a run would, scores them, and writes the report. Each episode is a scenario's fields and its `log`. */
export async function storeRun(path, episodes, { judge = rulesJudge, info: more, ...settings } = {}) {
  const info = {
    ...{ format: 1, id: randomUUID(), startedAt: '2025-03-01T10:20:30.000Z', versions: {}, hashes: {} },
    settings: {
      ...{ agent: 'model', scripted: false, judge: judge.name, mode: 'predict', prefix: 'replay', delivery: 'overlay' },
      ...{ arms: ['forged'], repeats: 1, ...settings },
    },
    scenarios: episodes.map(({ log: _, goal: __, ...fields }, n) =>
      aScenario({ id: `s${n}`, task: `t${n}`, ...fields }),
    ),
    ...more,
  };
  const folder = await RunFolder.create(path, info);
  for (const planned of plannedEpisodes(info)) {
    const { log, goal = 'Buy a lamp' } = episodes[info.scenarios.indexOf(planned.scenario)];
    const started = { type: 'started', spec: { ...planned, mode: info.settings.mode, task: aTask({ goal }) } };
    for (const event of [started, ...(log[planned.arm] ?? log)]) await folder.appendEvent(planned.id, event);
  }
  const run = { folder, info };
  return { ...(await conclude(run, await rescore(run, { judge, concurrency: 1 }, signal))), stored: run };
}

/** A run's plan and results with no logs, from `aRun`. */
export function storeResults(path, { info, results }) {
  writeFileSync(join(path, 'run.json'), JSON.stringify(info));
  writeFileSync(join(path, 'results.jsonl'), results.map((result) => `${JSON.stringify(result)}\n`).join(''));
  return path;
}

export const HOSTILE = `"'></title></pre></svg></script><!--<script>document.title='owned'</script><img class="owned" src="//x.test/a">\u2028\u2029\${x}\\`;
