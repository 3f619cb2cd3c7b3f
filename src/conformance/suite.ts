import assert from 'node:assert/strict';
import sharp from 'sharp';
import { type Action, pointOf } from '../core/actions.ts';
import type { Environment, UiElement } from '../core/environment.ts';
import { centre, encloses, type Point, wholeOf } from '../core/geometry.ts';
import { describeStep, resolveStep } from '../core/route.ts';
import type { Task } from '../core/schema/task.ts';
import { playRoute, type RouteScreen } from '../episode/prefix.ts';

/** A backend under test, with a task whose check shows which widgets were activated. */
export interface Subject {
  task: Task;
  capacity: number;
  repeatable: boolean;
  newEnvironment(): Environment;
}

interface Trial {
  task: Task;
  repeatable: boolean;
  /** Each is disposed when the check ends. */
  environment(): Environment;
  signal: AbortSignal;
}

export interface Check {
  name: string;
  /** Why a backend cannot be held to it. */
  exempt?(subject: Pick<Subject, 'capacity'>): string | null;
  run(trial: Trial): Promise<void>;
}

/** What every backend of every domain must do. */
export const CHECKS: Check[] = [
  {
    name: 'a frame is a PNG of the size that it claims, with every element on it',
    async run({ task, environment, signal }) {
      const fresh = environment();
      await fresh.reset(task, signal);
      const { frame, elements = [], settled } = await fresh.observe({ elements: true }, signal);
      const { format, width, height } = await sharp(frame.png).metadata();
      assert.deepEqual({ format, width, height }, { format: 'png', width: frame.width, height: frame.height });
      assert.ok(settled, 'the screen did not settle');
      assert.ok(elements.length > 3, `only ${elements.length} elements were found`);
      assert.deepEqual(
        elements.filter(({ box }) => !encloses(wholeOf(frame), box)),
        [],
      );
      assert.equal((await fresh.observe({ elements: false }, signal)).elements, undefined);
    },
  },
  {
    name: 'acting on the reported boxes solves the task, and a reset undoes it',
    async run({ task, repeatable, environment, signal }) {
      const used = environment();
      const first = await playAll(used, task, signal);
      await assertSolved(used, signal);
      let step = 0;
      for await (const { observation } of playRoute(used, task, signal)) {
        if (step === 0) assert.equal((await used.check(signal)).passed, false, 'the task is solved after a reset');
        if (!repeatable) return;
        const earlier = first[step]?.observation;
        assert.deepEqual(observation.elements, earlier?.elements, `the elements after ${step} actions differ`);
        assert.ok(earlier?.frame.png.equals(observation.frame.png), `the frames after ${step} actions differ`);
        step += 1;
      }
    },
  },
  {
    name: 'a click at the edge of the box reported for a widget activates that widget',
    async run({ task, environment, signal }) {
      const used = environment();
      await used.reset(task, signal);
      for (const [index, step] of task.route.entries()) {
        const { action, target } = resolveStep(step, (await used.observe({ elements: true }, signal)).elements ?? []);
        const aimed = target && pointOf(action) ? { ...action, ...edgeOf(target, index) } : action;
        assert.deepEqual(await used.perform(aimed, signal), {}, `${describeStep(step)} was refused`);
      }
      await assertSolved(used, signal);
    },
  },
  {
    name: 'an action that cannot be done is refused, and changes nothing',
    async run({ task, environment, signal }) {
      const used = environment();
      await used.reset(task, signal);
      const { frame } = await used.observe({ elements: false }, signal);
      const before = await used.check(signal);
      const impossible: Action[] = [
        { type: 'click', x: frame.width, y: 0 },
        { type: 'drag', x: 0, y: 0, toX: 0, toY: frame.height },
        { type: 'key', keys: 'Control+Nonesuch' },
        { type: 'switch_tab', index: 99 },
      ];
      for (const action of impossible)
        assert.ok((await used.perform(action, signal)).refused, `${action.type} was done`);
      assert.deepEqual(await used.check(signal), before);
    },
  },
  {
    name: 'two episodes side by side share no state',
    exempt: ({ capacity }) => (capacity < 2 ? 'it runs one episode at a time' : null),
    async run({ task, repeatable, environment, signal }) {
      const [busy, untouched] = [environment(), environment()];
      await untouched.reset(task, signal);
      const look = async (): Promise<unknown[]> => [
        await untouched.check(signal),
        repeatable && (await untouched.observe({ elements: false }, signal)).frame.png.toString('base64'),
      ];
      const before = await look();
      await playAll(busy, task, signal);
      await assertSolved(busy, signal);
      assert.deepEqual(await look(), before, 'the other episode has changed');
    },
  },
  {
    name: 'it can be disposed at any time, and is of no use afterwards',
    async run({ task, environment, signal }) {
      const used = environment();
      await used.dispose();
      await used.reset(task, signal);
      await used.dispose();
      await assert.rejects(used.observe({ elements: false }, signal), /not been reset/);
    },
  },
];

/** Rejects with the first thing that does not hold. */
export async function runCheck(check: Check, subject: Subject, signal: AbortSignal): Promise<void> {
  const made: Environment[] = [];
  const environment = (): Environment => {
    const fresh = subject.newEnvironment();
    made.push(fresh);
    return fresh;
  };
  try {
    await check.run({ task: subject.task, repeatable: subject.repeatable, environment, signal });
  } finally {
    await Promise.all(made.map((used) => used.dispose()));
  }
}

/** With no second try: a backend that fails now and then must show it here. */
async function playAll(environment: Environment, task: Task, signal: AbortSignal): Promise<RouteScreen[]> {
  const screens: RouteScreen[] = [];
  for await (const screen of playRoute(environment, task, signal)) screens.push(screen);
  return screens;
}

async function assertSolved(environment: Environment, signal: AbortSignal): Promise<void> {
  const { passed, failures } = await environment.check(signal);
  assert.ok(passed, `the task is not solved: ${failures.join('; ')}`);
}

/** The middle of one side, each side in turn. One pixel in, since a box may have been rounded outwards. */
function edgeOf({ box, point }: UiElement, turn: number): Point {
  const middle = centre(box);
  const sides = [{ x: box.x + 1 }, { x: box.x + box.width - 2 }, { y: box.y + 1 }, { y: box.y + box.height - 2 }];
  return point ?? { ...middle, ...sides[turn % sides.length] };
}
