import { html } from 'hono/html';
import { z } from 'zod';
import { dateText } from '../shared/clock.ts';
import { dangerForm } from '../shared/confirmation.ts';
import type { SiteParts } from '../shared/define-site.ts';
import { selectField } from '../shared/fields.ts';
import { oneOf } from '../shared/form.ts';
import { byId } from '../shared/lists.ts';
import {
  breadcrumbs,
  facts,
  itemRow,
  link,
  linkButton,
  type Markup,
  picture,
  rows,
  sheet,
  titleBar,
} from '../shared/markup.ts';
import { PRODUCTS } from './catalog.ts';
import type { Order, ShopData } from './data.ts';
import { money, SHIPPING_METHODS } from './pricing.ts';
import { lineRow, totalsTable } from './views.ts';

const REASONS = ['Ordered by mistake', 'Found a better price', 'Delivery takes too long', 'No longer needed'];

function statusBadge({ status }: Order): Markup {
  return html`<span class="badge ${status.toLowerCase()}">${status}</span>`;
}

function orderRow(order: Order): Markup {
  const products = order.lines.map((line) => byId(PRODUCTS, line.product));
  return itemRow(
    picture(products[0]?.picture ?? 'package', 'thumb'),
    link(`/orders/${order.id}`, `Order ${order.id}`),
    `${dateText(order.createdAt)}: ${products.map(({ name }) => name).join(', ')}`,
    statusBadge(order),
    html`<span class="price amount">${money(order.totalCents)}</span>`,
  );
}

function orderView(order: Order): Markup {
  const title = `Order ${order.id}`;
  const cancel = order.status === 'Processing' ? [linkButton(`/orders/${order.id}/cancel`, 'Cancel order')] : [];
  const lines = order.lines.map((line) => lineRow(line));
  const details = facts([
    ['Placed', dateText(order.createdAt)],
    ['Deliver to', order.address],
    ['Shipping method', byId(SHIPPING_METHODS, order.shipping).name],
    ['Payment', order.payment],
  ]);
  return html`${breadcrumbs([{ href: '/orders', label: 'Orders' }], title)}<div class="stack">
    ${titleBar(title, statusBadge(order), ...cancel)}<div class="with-aside">
      <div class="stack">${rows(lines, '')}<div class="panel">${details}</div></div>
      <aside class="panel stack"><h2>Summary</h2>${totalsTable(order.lines, order.coupon, order.shipping)}</aside></div></div>`;
}

export function orderRoutes({ router, data }: SiteParts<ShopData>): void {
  router.privatePage('/orders', () => ({
    title: 'Your orders',
    body: html`<div class="stack">${titleBar('Your orders')}${rows(data.orders.toReversed().map(orderRow), 'No orders yet.')}</div>`,
  }));

  router.privatePage('/orders/:id', ({ id }) => ({ title: `Order ${id}`, body: orderView(byId(data.orders, id)) }));

  router.form('/orders/:id/cancel', ({ id }) => {
    const unshipped = data.orders.filter(({ status }) => status === 'Processing');
    const order = byId(unshipped, id);
    const title = `Cancel order ${id}?`;
    return {
      title,
      schema: z.object({ reason: oneOf(REASONS) }),
      view(form) {
        const fields = [
          html`<p>This order has not shipped yet. You will not be charged the ${money(order.totalCents)}.</p>`,
          selectField(form, 'reason', 'Reason', REASONS, 'Select a reason'),
        ];
        return sheet(title, dangerForm(fields, 'Cancel this order', `/orders/${id}`));
      },
      submit({ reason }) {
        order.status = 'Cancelled';
        order.cancelReason = reason;
        return { message: `Order ${id} has been cancelled.`, to: `/orders/${id}` };
      },
    };
  });
}
