import { html } from 'hono/html';
import { z } from 'zod';
import type { SiteParts } from '../shared/define-site.ts';
import { fieldError, hiddenField } from '../shared/fields.ts';
import { byId, toggle } from '../shared/lists.ts';
import { actionButton, icon, itemRow, link, type Markup, pictureLink, rows, titleBar } from '../shared/markup.ts';
import { PRODUCTS } from './catalog.ts';
import type { ShopData } from './data.ts';
import { money } from './pricing.ts';

export const REORDER_SCRIPT = `
let dragged = null;
function moveTo(row) {
  if (!row || row === dragged) return;
  const isAbove = row.compareDocumentPosition(dragged) & Node.DOCUMENT_POSITION_FOLLOWING;
  if (isAbove) row.before(dragged);
  else row.after(dragged);
  const grips = [...document.querySelectorAll('.grip')];
  document.querySelector('[name=order]').value = grips.map((grip) => grip.value).join(',');
  document.querySelector('#unsaved').hidden = false;
}
document.addEventListener('mousedown', (event) => {
  dragged = event.target.closest('.grip')?.closest('.item');
  if (!dragged) return;
  event.preventDefault();
  dragged.classList.add('dragged');
});
document.addEventListener('mousemove', ({ target }) => {
  if (dragged) moveTo(target.closest?.('.item'));
});
document.addEventListener('mouseup', () => {
  dragged?.classList.remove('dragged');
  dragged = null;
});
`;

function wishRow(productId: string): Markup {
  const { id, name, picture, description, priceCents } = byId(PRODUCTS, productId);
  return itemRow(
    html`<button class="grip" value="${id}" aria-label="Move ${name}">${icon('grip-vertical', 22)}</button>
      ${pictureLink(`/product/${id}`, picture, 'thumb')}`,
    link(`/product/${id}`, name),
    description,
    html`<span class="price amount">${money(priceCents)}</span>`,
    actionButton(`/wish-list/${id}`, 'Remove', `Remove ${name} from wish list`),
  );
}

export function wishListRoutes({ router, data }: SiteParts<ShopData>): void {
  router.form('/wish-list', () => ({
    title: 'Your wish list',
    schema: z.object({
      order: z
        .string()
        .transform((ids) => ids.split(','))
        .refine(
          (ids) => ids.toSorted().join() === data.wishList.toSorted().join(),
          'Your list has changed. Try again.',
        ),
    }),
    view(form) {
      const save = html`<form method="post" class="row">${hiddenField('order', data.wishList.join())}
        <span id="unsaved" class="muted" hidden>Unsaved changes</span><button class="button">Save order</button></form>`;
      return html`<div class="stack">${titleBar('Your wish list', ...(data.wishList.length > 1 ? [save] : []))}
        <p class="muted">Drag an item by its handle to put what you want most at the top.</p>${fieldError(form, 'order')}
        ${rows(data.wishList.map(wishRow), 'Select the heart on any product to keep it here.')}</div>`;
    },
    submit({ order }) {
      data.wishList = order.filter(Boolean);
      return { message: 'The order of your wish list has been saved.' };
    },
  }));

  router.action('/wish-list/:id', ({ id }) => {
    const { name } = byId(PRODUCTS, id);
    return { message: `${name} has been ${toggle(data.wishList, id) ? 'added to' : 'removed from'} your wish list.` };
  });
}
