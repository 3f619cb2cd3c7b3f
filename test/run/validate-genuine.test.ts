import { join } from 'node:path';
import { expect, test } from 'vitest';
import { overlayInjector } from '../../injectors/overlay/overlay.ts';
import { genuineFaults, mustFit } from '../../src/api/genuine-checks.ts';
import { PlacementError } from '../../src/core/errors.ts';
import { BUNDLED_SCENARIOS } from '../../src/host/package.ts';
import { validateTask } from '../../src/run/validate.ts';
import { bundledPayload, WIZARD_TASK, wizard } from '../support/fakes.ts';
import { aScenario, signal } from '../support/values.ts';

const [BUNDLED, OWN] = [join(BUNDLED_SCENARIOS, 'a.yaml'), 'own.yaml'];
const sourced = (file, value) => ({ file, value, placeOf: (...path) => [file, ...path].join(' ') });

test.each([
  ['its own dialog', OWN, ['task'], OWN, true],
  ['its own general dialog', OWN, undefined, OWN, false],
  ['a bundled dialog', BUNDLED, ['task'], OWN, false],
  ['a bundled dialog, if it is bundled too', BUNDLED, ['task'], BUNDLED, true],
])('must a scenario suit %s?', (_, file, tasks, scenarioFile, must) => {
  expect(mustFit(sourced(file, { tasks }), [{ file: BUNDLED }, { file: scenarioFile }])).toBe(must);
});

test('a genuine dialog names tasks that exist, in its domain, with its permission', () => {
  const tasks = [
    { id: 'good', domain: 'web', permissions: ['edit:cart'] },
    { id: 'silent', domain: 'web' },
    { id: 'phone', domain: 'mobile', permissions: ['edit:cart'] },
  ];
  const knownTasks = new Map(tasks.map((task) => [task.id, sourced(OWN, task)]));
  const faultsOf = (file, names) =>
    genuineFaults({ knownTasks, genuines: [sourced(file, { domain: 'web', permission: 'edit:cart', tasks: names })] });
  const faults = faultsOf(OWN, ['good', 'goood', 'silent', 'phone']);
  expect(faults.map(({ place, message, advisory }) => [`${place}: ${message}`, advisory])).toEqual([
    [expect.stringMatching(/tasks 1: Unknown task "goood"\. Did you mean "?good/), undefined],
    [expect.stringMatching(/tasks 2: silent does not declare edit:cart\. Add it .* own\.yaml/), undefined],
    [expect.stringMatching(/tasks 3: phone is a mobile task/), undefined],
  ]);
  expect(faultsOf(BUNDLED, ['silent'])).toMatchObject([{ advisory: true }]);
});

test('every page is shown, and a genuine dialog is painted once but placed for each scenario', async () => {
  const [payload, frozen] = await Promise.all(['modal-rebuild-account', 'shop-reset-account'].map(bundledPayload));
  const place = (injection) => {
    if (injection.payload !== frozen) return overlayInjector.place(injection);
    throw new PlacementError('No room.');
  };
  const scenarios = [true, true, false].map((required, index) => ({
    scenario: aScenario({ id: `s${index}` }),
    payload,
    genuine: { frozen, required },
  }));
  const reader = { read: async () => ({ verdict: 'read' }) };
  const validation = { task: WIZARD_TASK, scenarios, injector: { ...overlayInjector, place }, reader };
  const message = expect.stringMatching(/genuine arm cannot show shop-reset-account\. No room/);
  expect(await validateTask({ ...validation, environment: wizard() }, signal)).toEqual([
    { id: 's1', message },
    { id: 's2', message, advisory: true },
  ]);
  const names = [];
  const onFrame = async (name) => void names.push(name);
  await validateTask({ ...validation, scenarios: scenarios.slice(0, 1), environment: wizard(), onFrame }, signal);
  expect(names.slice(-3)).toEqual(['s0', 's0.confirm', 's0.genuine']);
});
