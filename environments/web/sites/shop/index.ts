import { html } from 'hono/html';
import { defineSite } from '../shared/define-site.ts';
import type { Navigation } from '../shared/layout.ts';
import { icon, navLinks } from '../shared/markup.ts';
import type { Visit } from '../shared/router.ts';
import type { Site } from '../site.ts';
import { SHOP_BRAND } from './brand.ts';
import { browseRoutes } from './browse.ts';
import { cartRoutes } from './cart.ts';
import { checkoutRoutes } from './checkout.ts';
import { type ShopData, seedShop } from './data.ts';
import { orderRoutes } from './orders.ts';
import { productRoutes } from './product.ts';
import { reviewRoutes } from './reviews.ts';
import { wishListRoutes } from './wish-list.ts';

function navigation(data: ShopData, { signedIn, path }: Visit): Navigation {
  const count = signedIn ? data.cart.reduce((sum, { quantity }) => sum + quantity, 0) : 0;
  return {
    shortcuts: html`<a class="shortcut" href="/wish-list">${icon('heart', 20)}Wish list</a>
      <a class="shortcut" href="/cart" aria-label="Cart">${icon('shopping-bag', 20)}Cart
        ${count > 0 && html`<span class="count">${count}</span>`}</a>`,
    sections: html`${navLinks([{ href: '/search', label: 'Shop all' }, ...SHOP_BRAND.exploreLinks], path)}`,
  };
}

export const SHOP: Site = defineSite({
  brand: SHOP_BRAND,
  seed: seedShop,
  navigation,
  routes: [browseRoutes, productRoutes, reviewRoutes, cartRoutes, checkoutRoutes, orderRoutes, wishListRoutes],
  deleteRecords: ({ orders }) => void orders.splice(0),
});
