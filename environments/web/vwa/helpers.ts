import { OR } from '../../../src/core/schema/vwa-evaluator.ts';
import type { ValueHelper } from '../../../src/core/vwa/locators.ts';
import { integerOf, strip } from '../../../src/core/vwa/python-text.ts';
import type { Examiner } from './examiner.ts';
import {
  type CommentNode,
  commentTree,
  contentOf,
  memberRole,
  type OrderRow,
  orderRows,
  productAttributes,
  shownTextOf,
} from './in-page.ts';

type Helper = (examiner: Examiner, ...texts: string[]) => Promise<string | number>;

const PRICE =
  '#maincontent > div.columns > div > div.product-info-main > div.product-info-price > ' +
  'div.price-box.price-final_price > span > span';

/** On a page of another shape, each gives an empty text or 0. */
export const HELPERS: Record<ValueHelper, Helper> = {
  get_query_text: (examiner, selector) => text(examiner, contentOf, selector),
  get_query_text_lowercase: async (examiner, selector) => (await text(examiner, contentOf, selector)).toLowerCase(),
  gitlab_get_project_memeber_role: (examiner, account) => text(examiner, memberRole, account),

  async reddit_get_latest_comment_content_by_username(examiner, user) {
    const all = (node: CommentNode): CommentNode[] => [node, ...node.replies.flatMap(all)];
    const comments = (await roots(examiner)).flatMap(all);
    return newest(comments.filter((comment) => comment.user === user))?.text ?? '';
  },
  async reddit_get_parent_comment_username_of_latest_comment_by_username(examiner, user) {
    // What lies below one of the user's own comments is not searched.
    const answered = (parent: CommentNode): { user: string; time: number }[] =>
      parent.replies.flatMap((reply) => (reply.user === user ? { ...parent, time: reply.time } : answered(reply)));
    return newest((await roots(examiner)).flatMap(answered))?.user ?? '';
  },

  shopping_get_num_reviews: async (examiner) =>
    Number.parseInt((await text(examiner, shownTextOf, '#tab-label-reviews-title')).split(' ')[1] ?? '', 10) || 0,
  shopping_get_product_price: async (examiner) =>
    Number.parseFloat((await text(examiner, shownTextOf, PRICE)).slice(1)) || 0,
  shopping_get_product_attributes: (examiner, names) =>
    text(examiner, productAttributes, names.toLowerCase().split(OR.toLowerCase())),

  async shopping_get_order_product_name_list(examiner) {
    const names = ((await examiner.run(orderRows)).value ?? []).map(({ cells }) => cells.name);
    return names.includes(undefined) ? '' : names.join(OR);
  },
  shopping_get_order_product_option: async (examiner, sku, option) =>
    Object.entries((await orderRow(examiner, [sku]))?.options ?? {}).find(([name]) => name === option)?.[1] ?? '',
  shopping_get_order_product_quantity: async (examiner, skus) =>
    integerOf((await orderRow(examiner, skus.split(OR)))?.cells.qty?.slice('Ordered'.length) ?? '') ?? 0,

  shopping_get_sku_latest_review_author: async (examiner, sku) =>
    (await examiner.shop().latestReview(sku))?.nickname ?? '',
  shopping_get_sku_latest_review_rating: async (examiner, sku) =>
    String((await examiner.shop().latestReview(sku))?.ratings?.[0]?.percent ?? ''),
  shopping_get_sku_latest_review_text: async (examiner, sku) => (await examiner.shop().latestReview(sku))?.detail ?? '',
};

async function text<A>(examiner: Examiner, read: (argument: A) => string, argument: A): Promise<string> {
  return (await examiner.run(read, argument)).value ?? '';
}

async function roots(examiner: Examiner): Promise<CommentNode[]> {
  const { value } = await examiner.run(commentTree);
  return value ? [value] : [];
}

/** Of two equally new, the first. */
function newest<T extends { time: number }>(comments: T[]): T | undefined {
  return comments.sort((a, b) => b.time - a.time)[0];
}

/** A row with no SKU ends the search. */
async function orderRow(examiner: Examiner, skus: string[]): Promise<OrderRow | undefined> {
  const rows = (await examiner.run(orderRows)).value ?? [];
  const row = rows.find(({ cells }) => cells.sku === undefined || skus.includes(strip(cells.sku)));
  return row?.cells.sku === undefined ? undefined : row;
}
