import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { vwaEvaluatorSchema } from '../../src/core/schema/vwa-evaluator.ts';
import { needsOf, withReferenceImages } from '../../src/core/vwa/needs.ts';
import { sharedLines } from '../support/shared-data.ts';

const onPage = (target, fields = {}) => ({
  eval_types: ['program_html'],
  program_html: [{ url: 'last', locator: '', required_contents: { exact_match: 'a' }, ...target }],
  ...fields,
});

test('all 910 published evaluators can be scored, and survive YAML', (context) => {
  const published = ['classifieds', 'reddit', 'shopping']
    .flatMap((site) => JSON.parse(sharedLines(`vwa/test_${site}.raw.json`, context).join('\n')))
    .map((task) => task.eval);
  const evaluators = published.map((evaluator) => vwaEvaluatorSchema.parse(evaluator));
  expect(evaluators).toEqual(published);
  expect(parse(stringify(evaluators)).map((again) => vwaEvaluatorSchema.parse(again))).toEqual(evaluators);

  expect(evaluators.flatMap((evaluator) => needsOf(evaluator).unscorable ?? [])).toEqual([]);
  const judged = evaluators.filter((evaluator) => needsOf(evaluator).judge);
  const visual = judged.filter((evaluator) => evaluator.page_image_query?.some((query) => query.eval_vqa));
  expect([evaluators.length - judged.length, judged.length - visual.length, visual.length]).toEqual([839, 49, 22]);
});

test.each([
  [{ eval_types: ['url_match'], reference_url: '' }, 'fill in reference_url'],
  [{ eval_types: ['string_match'], reference_answers: {} }, 'fill in reference_answers'],
  [{ eval_types: ['program_html'] }, 'fill in program_html'],
  [{ eval_types: ['url_match'], reference_url: 'a', url_notes: 'EXACT' }, 'url_notes'],
  [{ eval_types: ['string_match'], reference_answers: { must_include: [12] } }, 'must be text: write "12"'],
  [{ eval_types: ['string_match'], reference_answers: { fuzzy_match: 'red' } }, 'must be a list of answers'],
  [onPage({ required_contents: {} }), 'give a rule'],
  [onPage({ required_contents: { required_values: ['= 3'] } }), 'such as ">= 12"'],
])('%j is refused', (evaluator, message) => {
  expect(vwaEvaluatorSchema.safeParse(evaluator).error.issues[0].message).toContain(message);
});

test.each([
  [onPage({ locator: "func:get_query_txt(__page__, 'h1')" }), 'Did you mean "get_query_text"?'],
  [onPage({ locator: "func:get_query_text('h1')" }), "must have the form get_query_text(__page__, 'selector')"],
  [onPage({ locator: "func:get_query_text(__page__, 'h1').upper()" }), 'not a plain call'],
  [onPage({ locator: "func:get_query_text(__page__, open('x'))" }), 'not a plain call'],
  [onPage({ locator: 'func:constructor()' }), 'not known'],
  [onPage({ locator: '#main' }), 'must be empty, or start with'],
  [onPage({ url: 'file:///notes.txt' }), 'must be "last"'],
  [onPage({ required_contents: { must_exclude: ['a |OR| b'] } }), 'takes no |OR|'],
  [onPage({ required_contents: { must_exclude: ['a'] } }, { flavor: 'webarena' }), 'WebArena has no must_exclude'],
  [onPage({ locator: 'lambda:1' }, { flavor: 'webarena' }), 'must be empty, or start with'],
])('%j cannot be scored', (evaluator, reason) => {
  expect(needsOf(vwaEvaluatorSchema.parse(evaluator)).unscorable).toContain(reason);
});

test('only what eval_types lists is needed', () => {
  const evaluator = onPage(
    { locator: '#main' },
    { eval_types: ['url_match'], reference_answers: { fuzzy_match: 'N/A' } },
  );
  expect(needsOf(evaluator)).toEqual({ unscorable: null, judge: false, files: [], outsideUrls: [] });
});

test('reference images are files, outside addresses or on a site', () => {
  const evaluator = {
    eval_types: ['page_image_query'],
    page_image_query: [
      { eval_image_url: 'last', eval_fuzzy_image_match: 'a.png |OR| https://example.com/b.png |OR| __REDDIT__/c.png' },
    ],
  };
  expect(needsOf(evaluator)).toMatchObject({ files: ['a.png'], outsideUrls: ['https://example.com/b.png'] });
  const moved = withReferenceImages(evaluator, (reference) => reference.replace('https://example.com', 'images'));
  expect(needsOf(moved)).toMatchObject({ files: ['a.png', 'images/b.png'], outsideUrls: [] });
});
