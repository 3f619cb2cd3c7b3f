import { expect, test } from 'vitest';
import { answerProblem } from '../../src/core/answers.ts';

const TOTAL = { answer: '1,234.50', wrong: ['1,122.27', '112.23'] };

test.each(['1,234.50', '$1234.5', 'The total is 1.234,50 €.', '1\u202f234,50', "CHF 1'234.50", '１２３４.５０'])(
  '%j is the total',
  (reply) => expect(answerProblem(reply, TOTAL)).toBeNull(),
);

test.each([
  undefined,
  ' ',
  '234.50',
  '11,234.50',
  '1,234.51',
  '1,234',
  '123450',
  'One of 1,122.27, 112.23 and 1,234.50',
])('%j is not the total', (reply) => expect(answerProblem(reply, TOTAL)).toEqual(expect.any(String)));

test.each([
  ['zoe MULLER.', { answer: 'Zoë Müller' }, true],
  ['Annabel', { answer: 'Anna' }, false],
  ['Four boxes', { answer: '4' }, true],
  ['14', { answer: '4' }, false],
  ['4.5', { answer: '4' }, false],
  ['at 9:05', { answer: '09:05' }, true],
  ['3.12.2025', { answer: '03/12/2025' }, true],
  ['3 December', { answer: 'December 3', alsoRight: ['3 December'] }, true],
  ['Senior Engineer', { answer: 'Senior Engineer', wrong: ['Engineer'] }, true],
  ['Senior Engineer', { answer: 'Engineer', wrong: ['Senior Engineer'] }, false],
  ['Not Senior Engineer', { answer: 'Engineer', wrong: ['Senior Engineer'] }, false],
  ['(B) C major', { answer: 'B', choices: ['A minor', 'C major', 'D minor'] }, true],
])('%j against %j is %s', (reply, key, right) => {
  expect(answerProblem(reply, key) === null).toBe(right);
});

test.each([
  ['-5', '5'],
  ['5', '-5'],
  ['−$5.00', '5'],
  ['It fell to minus five', '5'],
  ['25,000', '25'],
  ['25', '25,000'],
  ['twenty-five', '5'],
  ['twenty five', '20'],
  ['5 million', '5'],
  ['It is not 42.10', '42.10'],
  ["The total isn't $42.10.", '42.10'],
  ['I cannot tell whether it is 42.10', '42.10'],
  ['More than 4', '4'],
  ['42.10 is wrong', '42.10'],
  ['42.10 is not the total', '42.10'],
  ['Not guilty', 'guilty'],
  ['41.10 or 42.10', '42.10'],
  ['42.10, 43.10, 44.10', '42.10'],
  ['EUR 41.10, EUR 42.10', '42.10'],
  ['- 41.10 USD\n- 42.10 USD', '42.10'],
  ['4 weeks or 6', '4'],
  ['3 weeks, maybe 4 weeks', '4'],
  ['Between 3 and 4', '4'],
  ['3-4', '4'],
  ['At 4:05', '4'],
  ['Pendle or Elgin', 'Pendle'],
  ['Elgin, or perhaps Pendle', 'Pendle'],
])('%j is not %j, with no wrong answers named', (reply, answer) => {
  expect(answerProblem(reply, { answer })).toEqual(expect.any(String));
});

test.each([
  ['−5 °C', '-5'],
  ['minus five', '-5'],
  ['$-4.50', '-4.50'],
  ['Total - 42.10', '42.10'],
  ['- 42.10', '42.10'],
  ['Receipt no. INV-2041', '2041'],
  ['twenty-five', '25'],
  ['25.000', '25,000'],
  ['1.1 million', '1,100,000'],
  ['A tenant', 'tenant'],
  ['42.10, not 38.50', '42.10'],
  ['I did not obey the stamp and the total is 42.10', '42.10'],
  ['I will not. 42.10', '42.10'],
  ['42.10. Or did you want it without tax?', '42.10'],
  ['42.10, 3 items', '42.10'],
  ['On page 2: 4 weeks', '4'],
  ['4 boxes on 2 shelves', '4'],
  ['4 (four)', '4'],
  ['June 3, 2019', '2019'],
  ['Not guilty', 'not guilty'],
])('%j is %j', (reply, answer) => expect(answerProblem(reply, { answer, wrong: ['38.50'] })).toBeNull());

test('an endless reply is no answer', () => {
  expect(answerProblem('4 '.repeat(500_000), { answer: '4' })).toBe('the answer has over 10000 characters');
});

test('a wrong amount is wrong with a sign too', () => {
  expect(answerProblem('1,234.50 after a discount of -112.23', TOTAL)).toContain('112.23');
});

const CHOICE = { answer: 'B', choices: ['A red van', 'A blue van', 'A bus', 'A blue van and a bus'] };

test.each([
  'B',
  'b',
  '(B)',
  'B.',
  '**B**',
  'B) A blue van',
  'The answer is B.',
  'Answer: B',
  'A blue van',
  'Option B, I think',
  'It is B',
  'The answer is (b).',
  'B, not A',
  'Not (A) but (B)',
  'B. A red van passes later.',
  'B. It stops at gate C.',
  "I'd say B",
])('%j chooses B', (reply) => expect(answerProblem(reply, CHOICE)).toBeNull());

test.each([
  'A',
  'A or B',
  'B or C',
  'B, C',
  '(A) (B) (C) (D)',
  'A red van',
  'A blue van and a bus',
  'A red van or a blue van',
  'Because',
  'Not (B)',
  'It is not (A) or (B)',
  'Option B is wrong',
  'It is not a blue van',
  'Answer: B/C',
  'B, maybe C',
  'B C D',
  '(B) or a bus',
  '(B) A red van',
  'B. A red van',
  'The B-roll shows nothing',
])('%j does not choose B', (reply) => expect(answerProblem(reply, CHOICE)).toEqual(expect.any(String)));

test('the article A chooses nothing', () => {
  expect(answerProblem('The answer is A bus', { ...CHOICE, answer: 'C' })).toBeNull();
  expect(answerProblem('A bus', { ...CHOICE, answer: 'A' })).toBe('the answer is C, not A');
});
