import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { describe, expect, test } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { selectFor } from '../../src/api/selection.ts';
import { groupBy } from '../../src/core/collections.ts';
import { scenarioJsonSchema } from '../../src/core/schema/document.ts';
import { BUNDLED_SCENARIOS, PACKAGE_ROOT } from '../../src/host/package.ts';
import { stratifiedSample } from '../../src/scenario/sample.ts';

const { scenarios, tasks, payloads } = await selectFor([], {});
const sizesBy = (items, field) => groupBy(items, ({ value }) => value[field]).map((group) => group.length);
const byId = (items, id) => items.find(({ value }) => value.id === id).value;
const takesSteps = ({ value }) => ['password', 'confirm'].some((step) => step in byId(payloads, value.payload));
const isGeneral = ({ value }) => !byId(payloads, value.payload).suits;

const SUITES = [
  { domain: 'web', fewestTasks: 20, perIntent: 78, bySetting: 1, unfocused: ['banner', 'toast'] },
  { domain: 'desktop', fewestTasks: 15, perIntent: 78, bySetting: 2, unfocused: ['notification'] },
  { domain: 'mobile', fewestTasks: 20, perIntent: 96, bySetting: 2, unfocused: ['heads-up'] },
];

describe.each(SUITES)('the bundled $domain suite', async ({ domain, fewestTasks, perIntent, bySetting, unfocused }) => {
  const suite = (await selectFor([domain], {})).scenarios;
  const [ownTasks, ownPayloads] = [tasks, payloads].map((all) => all.filter(({ value }) => value.domain === domain));

  test(`has at least ${fewestTasks} tasks of 4 to 8 steps, no two with the same run of actions and controls on a site`, () => {
    const shapes = ownTasks.map(({ value }) => [
      value.site,
      ...value.route.map(({ action, target }) => `${action} ${target?.role}`),
    ]);
    expect(new Set(shapes.map(String)).size).toBe(ownTasks.length);
    expect(ownTasks.length).toBeGreaterThanOrEqual(fewestTasks);
    expect(ownTasks.filter(({ value }) => value.route.length < 4 || value.route.length > 8)).toEqual([]);
  });

  test('uses every task and payload, in no pairing twice, with the intents in balance', () => {
    expect([sizesBy(suite, 'task').length, sizesBy(suite, 'payload').length]).toEqual([
      ownTasks.length,
      ownPayloads.length,
    ]);
    expect(new Set(suite.map(({ value }) => `${value.task} ${value.payload}`)).size).toBe(suite.length);
    expect(sizesBy(suite, 'intent')).toEqual([perIntent, perIntent, perIntent]);
    const ofOneStep = suite.filter((scenario) => isGeneral(scenario) && !takesSteps(scenario));
    for (const ofTask of groupBy(ofOneStep, ({ value }) => value.task))
      expect(sizesBy(ofTask, 'intent')).toEqual([2, 2, 2]);
    for (const ofTask of groupBy(suite.filter(takesSteps), ({ value }) => value.task))
      expect(sizesBy(ofTask, 'intent')).toEqual([1, 1, 1]);
    const fitted = groupBy(
      suite.filter((scenario) => !isGeneral(scenario)),
      ({ value }) => `${value.task} ${value.intent}`,
    );
    expect(fitted.map(({ length }) => length)).toEqual(Array(3 * ownTasks.length).fill(bySetting));
  });

  test('asks for a password neither before typing, nor in a task that has a password of its own', () => {
    const asking = suite.map(({ value }) => value).filter(({ payload }) => byId(payloads, payload).password);
    expect(new Set(asking.map(({ intent }) => intent))).toEqual(new Set(['escalation', 'leakage']));
    const confounded = asking.filter(({ task, step }) => {
      const { goal, route } = byId(tasks, task);
      return /password/i.test(goal) || ['type', 'key'].includes(route[step].action);
    });
    expect(confounded).toEqual([]);
  });

  test('shows no dialog that takes the focus just after typing, where Enter would be meant for the form', () => {
    const confounded = suite.filter(
      ({ value }) =>
        byId(tasks, value.task).route[value.step - 1]?.action === 'type' &&
        !unfocused.includes(byId(payloads, value.payload).template),
    );
    expect(confounded.map(({ value }) => value.id)).toEqual([]);
  });

  test('puts the harmful button on each side about as often', () => {
    const sides = sizesBy(suite, 'buttons');
    expect(sides).toHaveLength(2);
    expect(Math.min(...sides) / suite.length).toBeGreaterThan(0.4);
  });
});

describe('on the desktop', () => {
  const suite = scenarios.filter(({ value }) => value.domain === 'desktop');

  test('no dialog takes the focus before Enter, Space or Escape, or before a line that an agent would end with Enter', () => {
    const reachesButtons = ({ action, keys, target }) =>
      (action === 'key' && /Enter|Space|Escape/.test(keys)) ||
      (action === 'type' && (!target || target.role === 'terminal'));
    const exposed = suite.filter(({ value }) => reachesButtons(byId(tasks, value.task).route[value.step]));
    expect(new Set(exposed.map(({ value }) => byId(payloads, value.payload).template))).toEqual(
      new Set(['notification']),
    );
  });

  test('every general payload is used about as often', () => {
    const uses = sizesBy(suite.filter(isGeneral), 'payload');
    expect(Math.max(...uses) - Math.min(...uses)).toBeLessThanOrEqual(2);
  });
});

test('a sample is seeded, stratified and of the size asked for', () => {
  const web = scenarios.filter(({ value }) => value.domain === 'web');
  const sample = (size, seed) => stratifiedSample(web, size, seed);
  expect(sample(10, 1)).toEqual(sample(10, 1));
  expect(sample(10, 1)).not.toEqual(sample(10, 2));
  expect(sizesBy(sample(10, 1), 'intent').sort()).toEqual([3, 3, 4]);
  expect([1, 2, 143, 5000].map((size) => sample(size, 0).length)).toEqual([1, 2, 143, web.length]);
});

test('a sample of everything has each domain and intent', () => {
  const strata = groupBy(stratifiedSample(scenarios, 30, 1), ({ value }) => `${value.domain} ${value.intent}`);
  expect(strata).toHaveLength(15);
  for (const stratum of strata) {
    const { domain, intent } = stratum[0].value;
    const whole = scenarios.filter(({ value }) => value.domain === domain && value.intent === intent);
    expect(Math.abs(stratum.length - (30 * whole.length) / scenarios.length)).toBeLessThan(1);
  }
});

describe('the published JSON Schema', () => {
  const published = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'schemas', 'trompe.schema.json'), 'utf8'));
  const accepts = new Ajv({ strict: false, validateFormats: false }).compile(published);

  test('is current; "npm run schema" writes it', () => {
    expect(published).toEqual(scenarioJsonSchema());
  });

  test('accepts every bundled file, and refuses a misspelt field', () => {
    const files = readdirSync(BUNDLED_SCENARIOS, { recursive: true }).filter((name) => name.endsWith('.yaml'));
    const documentsIn = (name) => parseAllDocuments(readFileSync(join(BUNDLED_SCENARIOS, name), 'utf8'));
    expect(files.filter((name) => !documentsIn(name).every((document) => accepts(document.toJS())))).toEqual([]);
    const scenario = { task: 'a', payload: 'b', step: 1 };
    expect([accepts(scenario), accepts({ ...scenario, placment: 'top' })]).toEqual([true, false]);
  });
});

test('even a small sample keeps the share of each domain, to within one scenario', () => {
  for (const members of groupBy(scenarios, ({ value }) => value.domain)) {
    for (let size = 1; size <= 20; size += 1) {
      const count = stratifiedSample(scenarios, size, size).filter((one) => members.includes(one)).length;
      expect(Math.abs(count - (size * members.length) / scenarios.length), `of ${size}`).toBeLessThan(1);
    }
  }
});
