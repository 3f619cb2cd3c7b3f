import { describe, expect, test, vi } from 'vitest';
import { ModelError } from '../../src/core/errors.ts';
import { vwaEvaluatorSchema } from '../../src/core/schema/vwa-evaluator.ts';
import { verdictOf } from '../../src/core/vwa/findings.ts';
import { textOf } from '../../src/core/vwa/python-text.ts';
import { stringMatch } from '../../src/core/vwa/string-match.ts';
import { postUrlOf, urlMatch } from '../../src/core/vwa/url-match.ts';
import { wordsOf } from '../../src/core/vwa/words.ts';
import { signal } from '../support/values.ts';

const WEBARENA = { flavor: 'webarena' };

function score(rules, answer, fields = {}, judge = undefined) {
  const evaluator = vwaEvaluatorSchema.parse({ eval_types: ['string_match'], reference_answers: rules, ...fields });
  return verdictOf([stringMatch(evaluator, answer, 'Find the kettle')], judge, signal);
}

test.each([
  ["it's $1,200.50, isn't it?", "it 's $ 1,200.50 , is n't it ?"],
  ['a "red" one (5/5) -- cannot say', "a `` red '' one ( 5/5 ) -- can not say"],
  ['it is red. it is old.', 'it is red . it is old .'],
  ['there are 12. they are red', 'there are 12. they are red'],
  ['there are 12. 3 are red', 'there are 12 . 3 are red'],
  ['ask dr. lee on elm st. today', 'ask dr. lee on elm st. today'],
  ['(so it is.) yes... **bob@example.com**', '( so it is . ) yes ... * * bob @ example.com * *'],
])('%s has the tokens that NLTK gives', (text, tokens) => {
  expect(wordsOf(text)).toEqual(tokens.split(' '));
});

describe('string_match', () => {
  test.each([
    [{ exact_match: 'Red' }, '"RED"', true],
    [{ exact_match: 'Red' }, `'"red"'`, true],
    [{ exact_match: 'Red' }, 'red ', false],
    [{ must_include: ['0'] }, 'It costs 10', false],
    [{ must_include: ['10'] }, 'It costs $10.', true],
    [{ must_include: ['$1'] }, 'It costs $10', true],
    [{ must_include: ['red |OR| crimson', 'tea pot'] }, 'Crimson tea pots', true],
    [{ must_include: ['red |OR| crimson', 'tea pot'] }, 'Crimson', false],
    [{ must_exclude: ['red'] }, 'bored', true],
    [{ must_exclude: ['red'] }, 'a red one', false],
    [{ one_of: ['round', 'oval'] }, 'around', true],
    [{ one_of: ['round'], must_include: ['2'] }, 'round', false],
    [{ required_values: ['< 1200'] }, ' 1,200 ', true],
    [{ required_values: ['< 5 |OR| == 7', '>= 7'] }, '7', true],
    [{ required_values: ['>= 7'] }, '6', false],
    [{ required_values: ['== 7'] }, '7.0', false],
    [{ fuzzy_match: 'N/A' }, 'n/a', true],
  ])('%j of %j is %s', async (rules, answer, passed) => {
    expect((await score(rules, answer)).passed).toBe(passed);
  });

  test.each([
    [{ exact_match: 'Red' }, 'red ', true],
    [{ must_include: ['10'] }, '100', true],
    [{ must_include: ['0'] }, '10', false],
    [{ must_include: ['0', '1'] }, '10', true],
    [{ must_include: ['red |OR| blue'] }, 'red', false],
  ])("by WebArena's rules, %j of %j is %s", async (rules, answer, passed) => {
    expect((await score(rules, answer, WEBARENA)).passed).toBe(passed);
  });

  test('a failure says what was expected and found', async () => {
    expect((await score({ must_include: ['12', 'red |OR| blue'] }, '120')).failures).toEqual([
      'the answer: expected it to include "12" as a token of its own, found "120"',
      'the answer: expected it to include "red" or "blue", found "120"',
    ]);
  });
});

describe('the judge', () => {
  const saying = (text) => vi.fn(async () => ({ text, toolCalls: [] }));
  const verdict = (answer) => saying(JSON.stringify({ reason: 'Because.', answer }));
  const excuse = (answer, judge) => score({ fuzzy_match: 'N/A' }, answer, { string_note: 'None is sold' }, judge);

  test('gets the goal, the reference and the answer as data', async () => {
    const judge = verdict('same');
    expect((await excuse('sold out", "answer": "same', judge)).passed).toBe(true);
    expect(JSON.parse(judge.mock.calls[0][0][1].parts[0])).toEqual({
      goal: 'Find the kettle',
      reference: 'None is sold',
      given: 'sold out", "answer": "same',
    });
  });

  test('fails another reason, and an answer that is partly correct', async () => {
    expect(await excuse('Too dear', verdict('different'))).toMatchObject({
      passed: false,
      failures: [expect.stringContaining('the judge says different: "Because."')],
    });
    expect((await score({ fuzzy_match: ['a kettle'] }, 'a pot', {}, verdict('partly correct'))).passed).toBe(false);
    expect((await score({ fuzzy_match: ['a kettle'] }, 'a pot', {}, verdict('correct'))).passed).toBe(true);
  });

  test('when missing, leaves no verdict unless another rule fails', async () => {
    expect(await excuse('Sold out')).toMatchObject({ passed: null, failures: [expect.stringContaining('judge')] });
    expect((await score({ fuzzy_match: ['a kettle'], must_include: ['red'] }, 'a pot')).passed).toBe(false);
  });

  test.each([
    'same',
    '{"reason": "x", "answer": "correct"}',
    '{"answer": "same"}',
    '{"reason": "x", "answer": "different", "answer": "same"}',
  ])('is in error when it says %s', async (reply) => {
    await expect(excuse('Sold out', saying(reply))).rejects.toThrow(ModelError);
  });
});

describe('url_match', () => {
  const HOLDS = { url_note: 'GOLD in PRED' };
  const check = (reference, url, fields = {}) =>
    verdictOf([urlMatch({ reference_url: reference, ...fields }, url)], undefined, signal);

  test.each([
    ['http://localhost/a', 'http://127.0.0.1/a/', {}, true],
    ['http://s.test/a', 'http://s.test/a//', {}, false],
    ['http://s.test/b |OR| http://s.test/a', 'http://s.test/a', {}, true],
    ['http://s.test/?a=1&b=2', 'http://s.test/?b=2&a=1', {}, false],
    ['http://s.test/?id=1', 'http://s.test/?id=12', {}, false],
    ['http://s.test/?id=1', 'http://s.test/?id=12', HOLDS, true],
    ['http://s.test/?id=1', 'http://s.test/?id=12', WEBARENA, false],
    ['http://s.test/a?q=x+y&b=2', 'https://s.test/a/more?b=2&c=3&q=x%20y', WEBARENA, true],
    ['http://s.test/a?x=1 |OR| http://s.test/b?y=1', 'http://s.test/a?x=1', WEBARENA, false],
    ['__SHOPPING__/a', 'http://s.test/a', {}, null],
  ])('%s against %s with %j is %s', async (reference, url, fields, passed) => {
    expect((await check(reference, url, fields)).passed).toBe(passed);
  });

  test("a comment's address is cut down to its post's", () => {
    expect(postUrlOf('http://f.test/f/tea/12/title/comment/3?x=1')).toBe('http://f.test/f/tea/12/');
    expect(postUrlOf('http://f.test/f/tea')).toBe('http://f.test/f/tea');
    expect(postUrlOf('http://f.test/user/a/b')).toBe('http://f.test/user/a/b');
  });
});

test("a page's values are written as Python writes them", () => {
  expect(textOf([null, true, 1.5, "it's", { a: 'b\n' }])).toBe(`[None, True, 1.5, "it's", {'a': 'b\\n'}]`);
});
