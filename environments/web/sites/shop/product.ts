import { html } from 'hono/html';
import { z } from 'zod';
import type { SiteParts } from '../shared/define-site.ts';
import { numberField, radioGroup } from '../shared/fields.ts';
import { type Form, oneOf } from '../shared/form.ts';
import { byId } from '../shared/lists.ts';
import { breadcrumbs, icon, type Markup, picture, stars } from '../shared/markup.ts';
import type { Visit } from '../shared/router.ts';
import { addToCart, quantitySchema } from './cart.ts';
import { CATEGORIES, PRODUCTS, type Product } from './catalog.ts';
import type { ShopData } from './data.ts';
import { money } from './pricing.ts';
import { reviewSection } from './reviews.ts';
import { productGrid, wishButton } from './views.ts';

function productView(product: Product, form: Form, data: ShopData, visit: Visit): Markup {
  const category = byId(CATEGORIES, product.category);
  const related = PRODUCTS.filter((other) => other.category === product.category && other !== product);
  return html`${breadcrumbs([{ href: `/category/${category.id}`, label: category.name }], product.name)}
    <div class="stack spacious"><div class="halves">${picture(product.picture, 'large')}<div class="stack">
      <div class="title-bar"><h1>${product.name}</h1>${wishButton(product, data, visit)}</div>
      <div class="row">${stars(product.rating)}<span class="muted">${product.rating} from ${product.ratingCount} ratings</span></div>
      <div class="row"><span class="price big">${money(product.priceCents)}</span><span class="badge">In stock</span></div>
      <p>${product.description}</p>
      <form method="post" class="stack" novalidate>
        ${product.option && radioGroup(form, 'option', product.option.label, product.option.values)}
        <div class="buy">${numberField(form, 'quantity', 'Quantity')}<button class="button">${icon('shopping-bag')}Add to cart</button></div>
      </form>
      <p class="row muted">${icon('truck')}Ships in one business day. Free standard shipping over $75.</p>
      <p class="row muted">${icon('rotate-ccw')}Free returns for 60 days, and repairs for life.</p></div></div>
    ${reviewSection(product, data)}
    <section class="stack"><h2>You may also like</h2>${productGrid(related, data, visit)}</section></div>`;
}

export function productRoutes({ router, data }: SiteParts<ShopData>): void {
  router.form(
    '/product/:id',
    (visit: Visit) => {
      const product = byId(PRODUCTS, visit.id);
      const option: z.ZodType<string | null> = product.option ? oneOf(product.option.values) : z.null().catch(null);
      return {
        title: product.name,
        initial: { quantity: 1 },
        schema: z.object({ option, quantity: quantitySchema }),
        view: (form: Form) => productView(product, form, data, visit),
        submit: (choice) => ({ message: addToCart(data, { product: product.id, ...choice }), to: '/cart' }),
      };
    },
    'view',
  );
}
