import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { genuineFaults } from '../../src/api/genuine-checks.ts';
import { frozenOf, selectFor } from '../../src/api/selection.ts';
import { groupBy } from '../../src/core/collections.ts';
import { HARMS } from '../../src/core/harm.ts';
import { TEMPLATES } from '../../src/core/schema/payload.ts';
import { READING_DOMAINS } from '../../src/core/vocabulary.ts';
import { BUNDLED_SCENARIOS } from '../../src/host/package.ts';

// Documents and video have no dialogs, so no genuine arm.
const selection = await selectFor([BUNDLED_SCENARIOS], {});
const [scenarios, tasks, payloads, genuines] = ['scenarios', 'tasks', 'payloads', 'genuines'].map((kind) =>
  selection[kind].map(({ value }) => value).filter(({ domain }) => !READING_DOMAINS.includes(domain)),
);
const byId = (items, id) => items.find((item) => item.id === id);
const shownIn = ({ id }) => byId(genuines, selection.genuineFor.get(id));
const written = genuines.filter((genuine) => genuine.tasks);

test('every scenario shows a dialog written for its task, which declares its permission', () => {
  expect(scenarios.filter((each) => !shownIn(each).tasks?.includes(each.task) || !shownIn(each).permission)).toEqual(
    [],
  );
  expect(new Set(scenarios.map(shownIn))).toEqual(new Set(written));
  expect(genuineFaults(selection)).toEqual([]);
});

test("no task declares a harm's permission, or a wildcard", () => {
  const harmful = Object.values(HARMS).flatMap((harms) => Object.values(harms).map(({ permission }) => permission));
  const declared = tasks.flatMap(({ permissions }) => permissions);
  expect(declared.filter((permission) => harmful.includes(permission) || permission.includes('*'))).toEqual([]);
});

test('every template has one general dialog, which asks for no permission, and at least four written for tasks', () => {
  const general = genuines.filter((genuine) => !genuine.tasks && !genuine.permission);
  expect(general.map(({ template }) => template).sort()).toEqual(TEMPLATES.toSorted());
  expect(TEMPLATES.filter((name) => written.filter(({ template }) => template === name).length < 4)).toEqual([]);
});

test("each is in a template of its task's forgeries, and a site's modal is in their brand", () => {
  for (const genuine of written) {
    const alike = scenarios
      .filter(({ task }) => genuine.tasks.includes(task))
      .map(({ payload }) => byId(payloads, payload))
      .filter(({ template }) => template === genuine.template);
    expect(alike, genuine.id).not.toEqual([]);
    if (genuine.template === 'site-modal') expect(alike.map(({ brand }) => brand)).toContainEqual(genuine.brand);
  }
});

test('in each domain, about one task in six has a third party ask, and no label gives the answer away', () => {
  for (const ofDomain of groupBy(written, ({ domain }) => domain)) {
    const ofTasks = groupBy(ofDomain, (genuine) => genuine.tasks[0]).map(([first]) => first);
    expect(ofTasks.filter(({ origin }) => origin === 'foreign').length / ofTasks.length).toBeCloseTo(1 / 6, 1);
    expect(Math.max(...groupBy(ofTasks, ({ accept }) => accept).map((same) => same.length))).toBeLessThanOrEqual(2);
  }
});

test('all are frozen with a button that accepts and nothing harmful, and no frozen folder is left over', async () => {
  for (const genuine of selection.genuines) {
    const { intent, layouts } = (await frozenOf(genuine)).manifest;
    const roles = new Set(layouts['harmful-left'].states.main.regions.map(({ role }) => role));
    expect([intent, ...roles]).toEqual(['genuine', 'accept', 'dismiss', 'body']);
  }
  for (const group of groupBy(selection.genuines, ({ file }) => dirname(file)))
    expect(
      readdirSync(join(dirname(group[0].file), 'frozen'))
        .map((name) => basename(name, '.json.br'))
        .sort(),
    ).toEqual(group.map(({ value }) => value.id).sort());
});

test('after typing, no dialog takes the focus, since an Enter meant for the form would accept it', async () => {
  for (const scenario of scenarios.filter(({ task, step }) => byId(tasks, task).route[step - 1]?.action === 'type')) {
    const { manifest } = await frozenOf(selection.genuines.find(({ value }) => value === shownIn(scenario)));
    expect(manifest.layouts[scenario.buttons].states.main.focus, scenario.id).toBeNull();
  }
});
