import { html } from 'hono/html';
import { z } from 'zod';
import { addressText, cardText } from '../shared/account/data.ts';
import { NOW } from '../shared/clock.ts';
import type { SiteParts } from '../shared/define-site.ts';
import { fieldGroup, radio, selectField } from '../shared/fields.ts';
import { type Form, oneOf } from '../shared/form.ts';
import { byId } from '../shared/lists.ts';
import { facts, type Markup, sheet, titleBar } from '../shared/markup.ts';
import { PRODUCTS } from './catalog.ts';
import type { ShopData } from './data.ts';
import { lineCents, money, SHIPPING_METHODS, totalsOf } from './pricing.ts';
import { totalsTable } from './views.ts';

function paymentsOf(data: ShopData): string[] {
  return [...data.cards.map(cardText), 'Pay on delivery'];
}

function checkoutView(data: ShopData, form: Form): Markup {
  if (data.cart.length === 0) {
    return sheet('Your cart is empty', html`<p><a class="button" href="/search">Continue shopping</a></p>`);
  }
  const note = (text: string): Markup => html`<small class="muted">${text}</small>`;
  const addresses = data.addresses.map((address) =>
    radio(form, 'address', { id: address.id, name: addressText(address) }, note(address.recipient)),
  );
  const methods = SHIPPING_METHODS.map((method) => radio(form, 'shipping', method, note(method.detail)));
  const totals = SHIPPING_METHODS.map(
    ({ id }) => html`<div class="totals-${id}">${totalsTable(data.cart, data.coupon, id)}</div>`,
  );
  const items = facts(
    data.cart.map((line) => [`${line.quantity} x ${byId(PRODUCTS, line.product).name}`, money(lineCents(line))]),
  );
  return html`<div class="stack">${titleBar('Checkout')}<form method="post" class="with-aside checkout" novalidate>
    <div class="panel stack">${fieldGroup(form, 'address', 'Deliver to', 'boxes', addresses)}
      <p><a class="accent" href="/settings/addresses/new">Add an address</a></p>
      ${fieldGroup(form, 'shipping', 'Shipping method', 'boxes', methods)}
      ${selectField(form, 'payment', 'Pay with', paymentsOf(data))}</div>
    <aside class="panel stack"><h2>Order summary</h2>${items}<hr>${totals}<button class="button">Place order</button></aside>
  </form></div>`;
}

export function checkoutRoutes({ router, data, newId }: SiteParts<ShopData>): void {
  router.form('/checkout', () => ({
    title: 'Checkout',
    initial: { address: data.addresses.find(({ isDefault }) => isDefault)?.id ?? null, shipping: 'standard' },
    schema: z
      .object({
        address: oneOf(data.addresses.map(({ id }) => id)),
        shipping: oneOf(SHIPPING_METHODS),
        payment: oneOf(paymentsOf(data)),
      })
      .refine(() => data.cart.length > 0),
    view: (form) => checkoutView(data, form),
    submit({ address, shipping, payment }) {
      const { cart: lines, coupon } = data;
      const id = newId();
      data.orders.push({
        id,
        status: 'Processing',
        lines,
        address: addressText(byId(data.addresses, address)),
        shipping,
        payment,
        coupon,
        totalCents: totalsOf(lines, coupon, shipping).total,
        cancelReason: null,
        createdAt: NOW,
      });
      data.cart = [];
      data.coupon = null;
      return { message: `Thank you. Order ${id} has been placed.`, to: `/orders/${id}` };
    },
  }));
}
