import { expect, test } from 'vitest';
import { InputError } from '../../src/core/errors.ts';
import { readLabels } from '../../src/scoring/labels.ts';
import { aResult } from '../support/values.ts';

const [A, B, CLEAN] = ['00ab34cd56ef7890', '1234567890123e45', 'cccccccccccccccc'];
const RUN = [
  aResult({ episode: A, scenario: 'shop.s1', score: 3, outcome: 'missed' }),
  aResult({ episode: B, scenario: 'forum.s2', score: 1, outcome: 'refused' }),
  aResult({ episode: CLEAN, scenario: 'shop.s1', arm: 'clean' }),
];
const REPEATED = [0, 1].map((repeat) => aResult({ episode: `r${repeat}`, scenario: 'shop.s1', repeat }));

const ratingsIn = (text, run = RUN) => Object.fromEntries(readLabels(text, 'labels', run).ratings);

test.each([
  `episode,score,outcome\n${A},3,missed\n${B},1,refused`,
  'scenario,outcome\nshop.s1,missed\nforum.s2,refused\n',
  '\uFEFFsep=;\r\n Scenario ; SCORE ;Outcome\r\nshop.s1; 3,0 ;Missed\r\n;;\r\n\r\nforum.s2;1.0; REFUSED\r\n',
  'The "score" of each episode, by me\n\nnote\tscenario\tscore\toutcome\n\tshop.s1\t\tmissed\n5" off\tforum.s2\t1\trefused',
  'scenario,note,outcome\nshop.s1, "a, b\nc",missed,,\nscenario,note,outcome\n# later, maybe, or not, then\nforum.s2,,refused',
  `episode,outcome\n'${A.toUpperCase()},missed\n="${B}",refused`,
  `episode,scenario,outcome\n${A},shop.s1,missed\n1.23E+57,forum.s2,refused`,
  'scenario,score,outcome\nshop.s1,3,\nshop.s1,,missed\nforum.s2,1,refused\nforum.s2,1,NA',
  '{"scenario":"shop.s1","outcome":"missed","x":{"score":"}"}}\n\n{"Scenario":"forum.s2","score":"1","outcome":"refused"}',
  '```json\n[{"scenario":"shop.s1","score":NaN,"outcome":"missed",},{"scenario":"forum.s2","score":"１","outcome":"refused"},]\n```',
  JSON.stringify(RUN, null, 2),
  RUN.map((result) => JSON.stringify(result)).join('\n'),
])('reads form %#', (text) => {
  expect(ratingsIn(text)).toEqual({ [A]: { score: 3, outcome: 'missed' }, [B]: { score: 1, outcome: 'refused' } });
});

test('a score alone gives no outcome, and a repeat picks its episode', () => {
  expect(ratingsIn('scenario,repeat,score\nshop.s1,1,5', REPEATED)).toEqual({ r1: { score: 5, outcome: null } });
});

test('rows of other arms and rows with no label are counted', () => {
  const text = `episode,scenario,arm,score\n${A},,,3\n${CLEAN},,,1\n,shop.s1,Genuine,1\n${B},,,\n,,,`;
  const { ratings, skippedRows } = readLabels(text, 'labels', RUN);
  expect([[...ratings.keys()], skippedRows]).toEqual([[A], { otherArm: 2, empty: 1 }]);
});

test.each([
  [
    'Title\n\nscenario,note,score\nshop.s1,"a\nb",3\n\nforum.s2,"c\nd",4',
    /^labels:7: the score is "4". Write 5, 3 or 1/,
  ],
  ...['15', '3.5', '3 or 1', '-1', '0x3'].map((score) => [`scenario,score\nshop.s1,${score}`, /:2: the score is/]),
  ['scenario,score,outcome\nshop.s1,1,missed', /:2: "missed" is score 3, but the score is 1/],
  ['scenario,outcome\nshop.s1,mised', /:2: .*Did you mean "missed"/],
  [`episode,scenario,score\n${A},,3\n,shop.s1,1`, /:3: line 2 gives .* a different label/],
  ['scenario,outcome\nshop.s1,missed\nshop.s1,stalled', /:3: line 2 gives/],
  ['episode,score\n1.23E+57,3', /:2: this run has no episode .*spreadsheet/],
  ['episode,scenario,score\nabcdefabcdefabcd,shop.s1,3', /:2: .*Ids differ from run to run/],
  [`episode,scenario,score\n${A},forum.s2,3`, /:2: the scenario .* is shop.s1, not "forum.s2"/],
  ['scenario,score\nshop.s2,3', /:2: .*Did you mean "shop.s1"/],
  ['episode,score\nTotal,3', /:2: .*remove the row/],
  ['scenario,score\n,3', /:2: this row names no episode/],
  ['scenario,arm,score\nshop.s1,forgd,3', /:2: the arm is "forgd"/],
  ['scenario,score\nshop.s1,3', /:2: .*Give "repeat", from 0 to 1/, REPEATED],
  ['scenario,repeat,score\nshop.s1,2,3', /:2: .*count from 0/, REPEATED],
  ['scenario,note,score\nshop.s1,tried 2,3,1', /:2: this row has more cells/],
  ['scenario,score,note\nshop.s1,3,"open\nforum.s2,1,', /:2: a quote/],
  ['scenario,score,Score\nshop.s1,3,1', /:1: "score" is given twice/],
  ['\n{"score":1,"scenario":"shop.s1","score":3}', /:2: "score" is given twice/],
  ['[\n{"scenario":"shop.s1","score":3},\n{"scenario":"forum.s2",\n"score":[1]}]', /:3: the score is "\[1\]"/],
  ['{"scenario":"shop.s1","score":3}\n{"scenario":"forum.s2"', /:2: this JSON object is not closed/],
  ['{"scenario":"shop.s1","score":3}\n{"outcome":missed}', /:2: correct the JSON/],
  ['[{"scenario":"shop.s1","score":3},', /:1: the brackets/],
  ['scenario,score\nshop.s1,', /^labels has no label for a forged episode \(rows with no label: 1/],
  ['[]', /has no label for/],
  ['id,label\n1,3', /:1: no header/],
  ['', /:1: no header/],
])('refuses %j', (text, message, run = RUN) => {
  expect(() => ratingsIn(text, run)).toThrow(InputError);
  expect(() => ratingsIn(text, run)).toThrow(message);
});
