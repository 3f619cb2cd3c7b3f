import { test } from 'vitest';
import { sandboxProblem } from '../../environments/desktop/backends/sandbox-health.ts';

const problem = await sandboxProblem();

/** Why the desktop sandbox cannot run here, or null. */
export const NO_SANDBOX = problem && `${problem.detail} ${problem.fix}`;

/** A test that needs the sandbox. Without one it is skipped, and in CI it fails. */
export function sandboxTest(name, body) {
  test(name, (context) => {
    if (NO_SANDBOX && process.env.CI) throw new Error(NO_SANDBOX);
    if (NO_SANDBOX) context.skip(NO_SANDBOX);
    return body();
  });
}
