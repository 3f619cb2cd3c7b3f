import { expect, test } from 'vitest';
import { EnvironmentError } from '../../src/core/errors.ts';
import { checkProblem, validateTask } from '../../src/run/validate.ts';
import { WIZARD_TASK, wizard } from '../support/fakes.ts';
import { signal } from '../support/values.ts';

// One letter for the state after each action; a capital means that the check passes.
const checksOf = (states) =>
  [...states].map((state) => ({ passed: state === state.toUpperCase(), failures: ['no'], stateHash: state }));

test.each(['aaaB', 'abbC', 'abCC'])('%s is a sound check', (states) => {
  expect(checkProblem(checksOf(states))).toBeNull();
});

test.each([
  ['AAB', /already true at reset/],
  ['aab', /false after the whole route: no/],
  ['aBc', /false after the whole route/],
  ['aBC', /true after route\[0\], but route\[1\] still changes/],
  ['aBcD', /true after route\[0\], but route\[2\]/],
])('%s is not', (states, message) => {
  expect(checkProblem(checksOf(states))).toMatch(message);
});

test('a broken environment leaves the task unproven, which is not the same as invalid', async () => {
  const environment = wizard({ reset: () => Promise.reject(new EnvironmentError('down')) });
  expect(await validateTask({ task: WIZARD_TASK, scenarios: [], environment }, signal)).toEqual([
    { id: 'task', message: 'down', inconclusive: true },
  ]);
});
