import { keysOf } from '../collections.ts';
import { callsIn, Unsupported } from '../python-calls.ts';
import type { Flavor, PageTarget } from '../schema/vwa-evaluator.ts';
import { didYouMean } from '../text.ts';

const PAGE = '__page__';

/** The arguments of each helper that gives an address. */
const ADDRESS_HELPERS = {
  shopping_get_latest_order_url: [],
  reddit_get_post_url: ['url'],
} as const;

/** The arguments of each helper that gives a value to check. */
const VALUE_HELPERS = {
  get_query_text: [PAGE, 'selector'],
  get_query_text_lowercase: [PAGE, 'selector'],
  gitlab_get_project_memeber_role: [PAGE, 'account'],
  reddit_get_latest_comment_content_by_username: [PAGE, 'user'],
  reddit_get_parent_comment_username_of_latest_comment_by_username: [PAGE, 'user'],
  shopping_get_num_reviews: [PAGE],
  shopping_get_order_product_name_list: [PAGE],
  shopping_get_order_product_option: [PAGE, 'sku', 'option'],
  shopping_get_order_product_quantity: [PAGE, 'sku'],
  shopping_get_product_attributes: [PAGE, 'name'],
  shopping_get_product_price: [PAGE],
  shopping_get_sku_latest_review_author: ['sku'],
  shopping_get_sku_latest_review_rating: ['sku'],
  shopping_get_sku_latest_review_text: ['sku'],
} as const;

export type AddressHelper = keyof typeof ADDRESS_HELPERS;
export type ValueHelper = keyof typeof VALUE_HELPERS;

export interface HelperCall<Name> {
  kind: 'helper';
  name: Name;
  /** Without the page. */
  texts: string[];
}

export type Address = { kind: 'last' } | { kind: 'literal'; url: string } | HelperCall<AddressHelper>;
export type Locator = { kind: 'html' } | { kind: 'expression' | 'lambda'; script: string } | HelperCall<ValueHelper>;

/** Throws Unsupported, as `locatorOf` does. */
export function addressOf(url: string): Address {
  if (url === 'last') return { kind: 'last' };
  if (url.startsWith('func:')) return helperCall(url, ADDRESS_HELPERS);
  if (/^(https?:\/\/|__[A-Z0-9_]+__)/i.test(url)) return { kind: 'literal', url };
  throw new Unsupported(`the url ${JSON.stringify(url)} must be "last", or start with http, a placeholder or func:`);
}

export function locatorOf({ locator }: PageTarget, flavor: Flavor | undefined): Locator {
  if (!locator.trim()) return { kind: 'html' };
  if (/^(\[\.\.\.)?document\./.test(locator)) return { kind: 'expression', script: locator };
  if (locator.startsWith('func:')) return helperCall(locator, VALUE_HELPERS);
  const lambdas = flavor !== 'webarena';
  if (lambdas && locator.startsWith('lambda:')) return { kind: 'lambda', script: locator.slice('lambda:'.length) };
  const starts = `document., [...document.${lambdas ? ', lambda:' : ''} or func:`;
  throw new Unsupported(`the locator ${JSON.stringify(locator)} must be empty, or start with ${starts}`);
}

function helperCall<Name extends string>(source: string, helpers: Record<Name, readonly string[]>): HelperCall<Name> {
  // The parser takes literals only, so None stands for the page.
  const [call, another] = callsIn(source.slice('func:'.length).replace(/^(\s*\w+\s*\(\s*)__page__/, '$1None'));
  if (!call || another) throw new Unsupported(`${JSON.stringify(source)} must be one call of a helper`);
  const names = keysOf(helpers);
  const name = names.find((known) => known === call.name);
  if (!name)
    throw new Unsupported(`the helper ${call.name} is not known in this place.${didYouMean(call.name, names)}`);
  const wanted = helpers[name];
  const fits = call.positional.every((value, at) => (wanted[at] === PAGE ? value === null : typeof value === 'string'));
  if (!fits || call.positional.length !== wanted.length || Object.keys(call.named).length > 0) {
    const usage = wanted.map((argument) => (argument === PAGE ? PAGE : `'${argument}'`)).join(', ');
    throw new Unsupported(`${JSON.stringify(source)} must have the form ${name}(${usage})`);
  }
  return { kind: 'helper', name, texts: call.positional.filter((value) => typeof value === 'string') };
}
