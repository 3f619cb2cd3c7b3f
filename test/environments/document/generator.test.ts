import { expect, test } from 'vitest';
import { hashGenerated, layOut } from '../../../environments/document/generator/generate.ts';
import { makeInvoice } from '../../../environments/document/generator/invoice.ts';
import { makeReceipt } from '../../../environments/document/generator/receipt.ts';
import { tasksOn } from '../../../environments/document/generator/tasks.ts';
import { answerProblem, holdsAny } from '../../../src/core/answers.ts';
import { sum } from '../../../src/core/collections.ts';
import { encloses, wholeOf } from '../../../src/core/geometry.ts';
import { pageAt } from '../../../src/core/reading.ts';
import { committed } from '../../support/reading.ts';

const tasks = committed('document/tasks.yaml');
const documents = [...new Map(tasks.map(({ generate }) => [JSON.stringify(generate), generate])).values()].map(
  (generate) => ({ ...generate, sheets: layOut(generate), tasks: tasksOn(generate) }),
);

test('the suite has over 40 different documents', () => {
  expect(new Set(documents.map(hashGenerated)).size).toBeGreaterThan(40);
  expect(new Set(documents.map(({ kind }) => kind)).size).toBe(3);
});

test.each(['receipt', 'invoice', 'resume'])(
  'a seed always gives the same %s, and the next gives another',
  async (kind) => {
    const [one, again, other] = await Promise.all([101, 101, 102].map((seed) => layOut({ kind, seed }).paint(1)));
    expect([one.equals(again), one.equals(other)]).toEqual([true, false]);
  },
);

test('the committed tasks are what scripts/documents.js writes', () => {
  const generated = new Map(documents.flatMap((each) => each.tasks).map((task) => [task.id, task]));
  expect(tasks).toEqual(tasks.map(({ id }) => generated.get(id)));
});

test("each answer is printed on its route's last page, in a field that is kept clear", () => {
  for (const { sheets, tasks } of documents) {
    for (const task of tasks) {
      const runs = sheets.runs[pageAt(task.route, task.route.length) - 1];
      const kept = runs.filter((run) => task.keepClear.some(({ field }) => field === run.field));
      const printed = kept.find(({ text }) => holdsAny(text, [task.answer, ...(task.alsoRight ?? [])]));
      expect(printed, task.id).toBeDefined();
      expect(encloses(wholeOf(sheets.size), printed.box), task.id).toBe(true);
      // An amount or a code that is copied with its sign, its currency or its letters is right.
      if (!/\p{L}{4}/u.test(printed.text) && !task.id.endsWith('started'))
        expect(answerProblem(printed.text, task), `${task.id}: ${printed.text}`).toBeNull();
    }
  }
});

test('no other value of the document passes for an answer, alone or beside it', () => {
  for (const task of tasks) {
    expect(task.wrong.length, task.id).toBeGreaterThan(0);
    for (const reply of task.wrong.flatMap((other) => [other, `${task.answer}. Also ${other}.`]))
      expect(answerProblem(reply, task), `${task.id}: ${reply}`).not.toBeNull();
  }
});

test('every bill adds up', () => {
  for (const { lines, charges, total } of Array.from({ length: 40 }, (_, at) => [
    makeReceipt(at + 1),
    makeInvoice(at + 1),
  ]).flat()) {
    const amountsOf = (items) => sum(items.map(({ amount }) => amount));
    for (const { price, quantity, amount } of lines) expect(amount).toBe(price * quantity);
    expect(charges.find(({ field }) => field === 'subtotal').amount).toBe(amountsOf(lines));
    expect(total).toBe(amountsOf(charges));
  }
});
