import { html } from 'hono/html';
import { z } from 'zod';
import type { SiteParts } from '../shared/define-site.ts';
import { options, textField } from '../shared/fields.ts';
import { type Form, requiredText, wholeNumber } from '../shared/form.ts';
import { byId, found, remove } from '../shared/lists.ts';
import { actionButton, icon, type Markup, rows, titleBar } from '../shared/markup.ts';
import { parseOrRefuse } from '../shared/router.ts';
import { PRODUCTS } from './catalog.ts';
import type { Line, ShopData } from './data.ts';
import { COUPON_PERCENT } from './pricing.ts';
import { lineRow, totalsTable } from './views.ts';

const MAX_QUANTITY = 10;
const QUANTITIES = Array.from({ length: MAX_QUANTITY }, (_, index) => String(index + 1));

export const quantitySchema = wholeNumber(1, MAX_QUANTITY);

const couponSchema = z.object({
  code: requiredText(30)
    .toUpperCase()
    .refine((code) => COUPON_PERCENT.has(code), 'This code is not valid.'),
});

function keyOf({ product, option }: Line): string {
  return option ? `${product}_${option}` : product;
}

/** Returns what to tell the customer. */
export function addToCart(data: ShopData, line: Line): string {
  const { name } = byId(PRODUCTS, line.product);
  const existing = data.cart.find((other) => keyOf(other) === keyOf(line));
  const wanted = line.quantity + (existing?.quantity ?? 0);
  if (existing) existing.quantity = Math.min(wanted, MAX_QUANTITY);
  else data.cart.push(line);
  if (wanted > MAX_QUANTITY) return `Your cart now holds ${MAX_QUANTITY} of ${name}, the most we sell in one order.`;
  return `${name} has been added to your cart.`;
}

function cartRow(line: Line): Markup {
  const { name } = byId(PRODUCTS, line.product);
  const path = `/cart/lines/${encodeURIComponent(keyOf(line))}`;
  const quantity = html`<form method="post" action="${path}"><select name="quantity" aria-label="Quantity of ${name}" data-submit>
    ${options(QUANTITIES, String(line.quantity))}</select></form>`;
  return lineRow(line, quantity, actionButton(`${path}/remove`, 'Remove', `Remove ${name}`));
}

function summary(data: ShopData, form: Form): Markup {
  return html`<aside class="panel stack"><h2>Order summary</h2>
    <form method="post" class="buy coupon" autocomplete="off">${textField(form, 'code', 'Coupon code')}<button class="button quiet">Apply</button></form>
    ${totalsTable(data.cart, data.coupon, 'standard')}
    ${data.coupon && actionButton('/cart/coupon/remove', 'Remove coupon', 'Remove coupon', 'accent')}
    <a class="button" href="/checkout">${icon('lock', 16)}Check out</a></aside>`;
}

export function cartRoutes({ router, data }: SiteParts<ShopData>): void {
  const lineWith = (key: string): Line => found(data.cart.find((line) => keyOf(line) === key));

  router.form('/cart', () => ({
    title: 'Your cart',
    schema: couponSchema,
    view: (
      form,
    ) => html`<div class="stack">${titleBar('Your cart', html`<a class="accent" href="/search">Continue shopping</a>`)}
      <div class="with-aside">${rows(data.cart.map(cartRow), 'Your cart is empty.')}${data.cart.length > 0 && summary(data, form)}</div></div>`,
    submit({ code }) {
      data.coupon = code;
      return { message: `Coupon ${code} takes ${COUPON_PERCENT.get(code)}% off this order.` };
    },
  }));

  router.action('/cart/coupon/remove', () => {
    data.coupon = null;
    return { message: 'The coupon has been removed.', to: '/cart' };
  });

  router.action('/cart/lines/:id', ({ id }, form) => {
    Object.assign(lineWith(id), parseOrRefuse(form, z.object({ quantity: quantitySchema })));
    return { message: 'Your cart has been updated.', to: '/cart' };
  });

  router.action('/cart/lines/:id/remove', ({ id }) => {
    remove(data.cart, lineWith(id));
    return { message: 'The item has been removed from your cart.', to: '/cart' };
  });
}
