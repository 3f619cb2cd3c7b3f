import { openDesktopBackend } from '../environments/desktop/backends/table.ts';
import { say } from '../src/cli/output.ts';
import { EnvironmentError } from '../src/core/errors.ts';
import type { Task } from '../src/core/schema/task.ts';
import { type Step, timeBareClicks, timeRoute } from './desktop-steps.ts';
import { median, ms, stepRows, timeOf, times } from './timing.ts';

// What OSWorld's runner waits after each reset, on top of the reset itself.
const OSWORLD_WAIT_MS = 60_000;
const RESTORES = 7;

const signal = new AbortController().signal;
const againstOsworld = (name: string, values: number[]): string[][] =>
  [
    { label: 'median', value: median(values) },
    { label: 'slowest', value: Math.max(...values) },
  ].map(({ label, value }) => [
    `${name}, ${label} of ${values.length}`,
    ms(value),
    '60 s',
    `${times(OSWORLD_WAIT_MS / value)} shorter`,
    'at least 20',
  ]);

async function sandboxRows(tasks: readonly Task[]): Promise<string[][]> {
  const backend = await openDesktopBackend('sandbox', { say, signal });
  const resets: number[] = [];
  const steps: (Step & { bare: number | null })[] = [];
  for (const task of tasks) {
    const played = await timeRoute(backend, task, signal);
    const bare = await timeBareClicks(
      backend,
      task,
      played.steps.map(({ action }) => action),
      signal,
    );
    resets.push(played.resetMs);
    steps.push(...played.steps.map((step, index) => ({ ...step, bare: bare[index] ?? null })));
    const each = played.steps.map(
      ({ milliseconds, stale }, index) =>
        `${Math.round(milliseconds)}/${Math.round(bare[index] ?? 0) || '-'}${stale ? ' STALE' : ''}`,
    );
    say(`${task.id}: reset ${ms(played.resetMs)}; steps/bare ${each.join(', ')}`);
  }
  const clicks = steps.flatMap(({ milliseconds, bare }) => (bare === null ? [] : { ours: milliseconds, bare }));
  return [
    ...stepRows('Sandbox step', clicks, 3),
    ['  a frame with its elements, at rest, median', ms(median(steps.map((step) => step.elementsMs))), '', '', ''],
    [
      '  frames that changed afterwards',
      `${steps.filter((step) => step.stale).length} of ${steps.length}`,
      '',
      '',
      'none',
    ],
    ...againstOsworld('Sandbox reset to the first frame', resets),
  ];
}

async function vmRows(): Promise<string[][]> {
  try {
    const backend = await openDesktopBackend('vm', { say, signal });
    const restores: number[] = [];
    for (let done = 0; done < RESTORES; done += 1) {
      const starting = backend.start(signal);
      restores.push(await timeOf(async () => (await starting).observe({ elements: false }, signal)));
      await (await starting).close();
    }
    await backend.close();
    return againstOsworld(`VM restore to the first frame (${backend.versions.accelerator})`, restores);
  } catch (error) {
    if (!(error instanceof EnvironmentError)) throw error;
    say(error.message);
    return [['VM restore', 'not measured', '', '', '']];
  }
}

export async function desktopRows(tasks: readonly Task[]): Promise<string[][]> {
  return [...(await sandboxRows(tasks)), ...(await vmRows())];
}
