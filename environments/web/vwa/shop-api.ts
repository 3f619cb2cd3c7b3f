import { z } from 'zod';
import { EnvironmentError } from '../../../src/core/errors.ts';
import type { SiteRequest } from '../../../src/core/schema/site-hook.ts';
import type { SiteAddress, Variables } from '../../../src/core/sites.ts';
import { requestSite } from '../../../src/host/site-request.ts';

const TOKEN_PATH = '/rest/default/V1/integration/admin/token';
const NEWEST_FIRST = new URLSearchParams({
  'searchCriteria[sortOrders][0][field]': 'created_at',
  'searchCriteria[sortOrders][0][direction]': 'DESC',
  'searchCriteria[pageSize]': '1',
});

const ordersSchema = z.object({ items: z.array(z.object({ increment_id: z.coerce.string().regex(/^\d+$/) })) });
const reviewSchema = z.object({
  nickname: z.string(),
  detail: z.string(),
  ratings: z.array(z.object({ percent: z.union([z.number(), z.string()]) })).optional(),
});

export interface ShopApi {
  latestOrderUrl(): Promise<string | undefined>;
  latestReview(sku: string): Promise<z.infer<typeof reviewSchema> | undefined>;
}

/** Magento's REST API, as its admin. The default account is the one in the benchmark's image. */
export function shopApi(shop: SiteAddress, variables: Variables, signal: AbortSignal): ShopApi {
  async function call<T>(request: SiteRequest, schema: z.ZodType<T>): Promise<T> {
    const { status, body } = await requestSite(shop, request, signal);
    const url = shop.baseUrl + request.path.replace(/\?.*/, '');
    if (status !== 200) {
      const fix = status === 401 ? ". Set SHOPPING_ADMIN_USER and SHOPPING_ADMIN_PASSWORD to the shop's admin." : '';
      throw new EnvironmentError(`${url} answers ${status}${fix}`);
    }
    try {
      return schema.parse(JSON.parse(body.toString()));
    } catch (error) {
      throw new EnvironmentError(`${url} does not answer as Magento's REST API does`, { cause: error });
    }
  }

  let token: Promise<string> | undefined;
  async function get<T>(path: string, schema: z.ZodType<T>): Promise<T> {
    const json = {
      username: variables.SHOPPING_ADMIN_USER || 'admin',
      password: variables.SHOPPING_ADMIN_PASSWORD || 'admin1234',
    };
    token ??= call({ path: TOKEN_PATH, json }, z.string().regex(/^[!-~]+$/));
    return call({ path, headers: { authorization: `Bearer ${await token}` } }, schema);
  }

  return {
    async latestOrderUrl() {
      const [order] = (await get(`/rest/V1/orders?${NEWEST_FIRST}`, ordersSchema)).items;
      return order && `${shop.baseUrl}/sales/order/view/order_id/${BigInt(order.increment_id)}/`;
    },
    async latestReview(sku) {
      return (await get(`/rest/V1/products/${encodeURIComponent(sku)}/reviews`, z.array(reviewSchema))).at(-1);
    },
  };
}
