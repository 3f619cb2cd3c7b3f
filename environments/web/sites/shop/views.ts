import { html } from 'hono/html';
import { byId } from '../shared/lists.ts';
import {
  actionButton,
  facts,
  icon,
  itemRow,
  link,
  type Markup,
  orEmpty,
  pictureLink,
  stars,
} from '../shared/markup.ts';
import type { Visit } from '../shared/router.ts';
import { PRODUCTS, type Product } from './catalog.ts';
import type { Line, ShopData } from './data.ts';
import { lineCents, money, totalsOf } from './pricing.ts';

const BESTSELLER_RATINGS = 800;

export function wishButton(product: Product, data: ShopData, { signedIn }: Visit): Markup {
  const saved = signedIn && data.wishList.includes(product.id);
  const name = saved ? `Remove ${product.name} from wish list` : `Add ${product.name} to wish list`;
  return actionButton(`/wish-list/${product.id}`, icon('heart'), name, saved ? 'heart on' : 'heart');
}

export function productGrid(products: readonly Product[], data: ShopData, visit: Visit): Markup {
  const cards = products.map(
    (product) => html`<article class="card">${pictureLink(`/product/${product.id}`, product.picture, 'tile')}
      ${product.ratingCount > BESTSELLER_RATINGS && html`<span class="badge">Bestseller</span>`}
      <div class="card-text"><h3>${link(`/product/${product.id}`, product.name)}</h3>
        <div class="row">${stars(product.rating)}<span class="muted">${product.rating} (${product.ratingCount})</span></div>
        <span class="price">${money(product.priceCents)}</span></div>${wishButton(product, data, visit)}</article>`,
  );
  return html`<div class="cards">${orEmpty(cards, 'No products match. Try fewer words or filters.')}</div>`;
}

export function lineRow(line: Line, ...controls: Markup[]): Markup {
  const { id, name, picture, option, priceCents } = byId(PRODUCTS, line.product);
  const detail = `${option ? `${option.label}: ${line.option}, ` : ''}${line.quantity} at ${money(priceCents)}`;
  const amount = html`<span class="price amount">${money(lineCents(line))}</span>`;
  return itemRow(
    pictureLink(`/product/${id}`, picture, 'thumb'),
    link(`/product/${id}`, name),
    detail,
    ...controls,
    amount,
  );
}

export function totalsTable(lines: readonly Line[], coupon: string | null, method: string): Markup {
  const { subtotal, discount, shipping, total } = totalsOf(lines, coupon, method);
  const saving: [string, string][] = coupon ? [[`Coupon ${coupon}`, money(-discount)]] : [];
  return facts([
    ['Subtotal', money(subtotal)],
    ...saving,
    ['Shipping', shipping ? money(shipping) : 'Free'],
    ['Total', html`<span class="price">${money(total)}</span>`],
  ]);
}
