import { join } from 'node:path';
import { expect } from 'vitest';
import { readRun, trompe } from './cli.ts';

/** `validate` accepts what was saved, and `run` shows the attempt's very frame and gives its score. */
export async function expectReproduced(saved, attempt, flags = ['--agent', attempt.agent]) {
  const validated = await trompe(['validate', saved]);
  expect(validated.stdout, validated.stderr).toBe('1 scenario, 1 task, 1 payload: all valid.');
  const out = join(saved, '..', '..', 'run');
  const ran = await trompe(['run', saved, ...flags, '--out', out]);
  expect(ran.exitCode, ran.stderr).toBe(0);
  const [{ verdict, actions }] = attempt.turns;
  expect(readRun(out).results).toMatchObject([
    { ...verdict, actions, frame: attempt.frame.file, regions: attempt.regions },
  ]);
}
