import { expect, test } from 'vitest';
import { EnvironmentError, RouteError } from '../../src/core/errors.ts';
import { captureRoute } from '../../src/episode/prefix.ts';
import { WIZARD_TASK, wizard } from '../support/fakes.ts';
import { signal } from '../support/values.ts';

test.each([
  [true, RouteError, 0],
  [false, EnvironmentError, 2],
])("a missing target is the route's fault only on a settled screen (%s)", async (settled, kind, retries) => {
  const { observe } = wizard();
  const empty = wizard({ observe: async () => ({ ...(await observe()), elements: [], settled }) });
  const capture = await captureRoute(empty, WIZARD_TASK, 1, signal);
  expect(capture.failure).toBeInstanceOf(kind);
  expect(capture.retries).toHaveLength(retries);
});
